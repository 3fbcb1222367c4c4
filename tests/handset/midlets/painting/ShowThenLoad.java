import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

public class ShowThenLoad extends Probe {
    private boolean loaded;

    protected void begin() {
        show(new Canvas() {
            protected void paint(Graphics g) { say("loaded " + loaded); }
        });
        for (long end = System.currentTimeMillis() + 200; System.currentTimeMillis() < end;) {}
        loaded = true;
    }
}
