import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

public class ShowActions extends Probe {
    protected void begin() {
        show(new Canvas() {
            protected void paint(Graphics g) {}
            protected void keyPressed(int code) { say(code + " " + getGameAction(code)); }
        });
    }
}
