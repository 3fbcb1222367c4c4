import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** Prints the size of a full-screen canvas. */
public class ShowScreen extends Probe {
    protected void begin() {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {}
        };
        canvas.setFullScreenMode(true);
        show(canvas);
        say(canvas.getWidth() + "x" + canvas.getHeight());
    }
}
