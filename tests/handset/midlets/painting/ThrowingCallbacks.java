import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

public class ThrowingCallbacks extends Probe {
    private Image title;

    protected void begin() {
        Canvas canvas = new KeyLog() {
            protected void showNotify() { title.getWidth(); }
            protected void paint(Graphics g) { say("paint " + title.getWidth()); }
        };
        canvas.repaint();
        canvas.serviceRepaints();
        show(canvas);
        sleep(200);
        title = Image.createImage(7, 7);
        canvas.repaint();
    }
}
