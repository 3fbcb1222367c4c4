import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** A canvas that draws nothing, and prints its key events. */
public class KeyLog extends Canvas {
    protected void paint(Graphics g) {}
    protected void keyPressed(int code) { Probe.say("press " + code); }
    protected void keyRepeated(int code) { Probe.say("repeat " + code); }
    protected void keyReleased(int code) { Probe.say("release " + code); }
}
