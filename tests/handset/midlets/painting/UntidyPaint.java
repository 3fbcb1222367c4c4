import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

public class UntidyPaint extends Probe {
    protected void begin() {
        show(new Canvas() {
            private int x;

            protected void paint(Graphics g) {
                say(g.getTranslateX() + " " + g.getClipWidth() + " " + g.getColor() + " " + g.getFont().isBold());
                g.setColor(0xFF0000);
                g.fillRect(x, 0, 10, 10);
                g.translate(50, 50);
                g.setClip(0, 0, 1, 1);
                g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE));
                if ((x += 10) < 20) repaint();
            }
        });
    }
}
