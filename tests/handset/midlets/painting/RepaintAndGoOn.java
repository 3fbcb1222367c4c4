import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

public class RepaintAndGoOn extends Probe {
    protected void begin() {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) { say("paint"); }
        };
        show(canvas);
        sleep(100);
        canvas.repaint();
        say("asked");
    }
}
