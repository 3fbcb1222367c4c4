import javax.microedition.lcdui.Canvas;

/** Its key handler never returns, while a thread goes on painting. */
public class BusyHandler extends Probe {
    protected void begin() {
        Canvas canvas = new KeyLog() {
            protected void keyPressed(int code) {
                while (true) sleep(50);
            }
        };
        show(canvas);
        while (true) {
            canvas.repaint();
            canvas.serviceRepaints();
        }
    }
}
