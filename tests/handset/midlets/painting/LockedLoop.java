import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** Its loop, its paint and its key handler all take the same lock. */
public class LockedLoop extends Probe {
    protected void begin() {
        Canvas canvas = new KeyLog() {
            protected synchronized void paint(Graphics g) {}
            protected synchronized void keyPressed(int code) { super.keyPressed(code); }
        };
        show(canvas);
        sleep(50);
        while (true) {
            synchronized (canvas) {
                canvas.repaint();
                sleep(Integer.parseInt(getAppProperty("Delay")));
                canvas.serviceRepaints();
            }
        }
    }
}
