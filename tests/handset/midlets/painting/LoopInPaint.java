import javax.microedition.lcdui.Graphics;

public class LoopInPaint extends Probe {
    protected void begin() {
        show(new KeyLog() {
            private int depth;

            protected void paint(Graphics g) {
                if (++depth > 1) say("nested");
                repaint();
                repaint();
                depth--;
            }
        });
    }
}
