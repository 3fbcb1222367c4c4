import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

public class AwaitsSize extends Probe {
    protected void begin() {
        Canvas canvas = new Canvas() {
            protected void sizeChanged(int width, int height) { say(width + "x" + height); }
            protected void paint(Graphics g) { say("paint"); }
        };
        canvas.setFullScreenMode(true);
        show(canvas);
    }
}
