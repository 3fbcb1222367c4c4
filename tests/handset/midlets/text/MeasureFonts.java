import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/** Prints each font's height and the width of the attribute Text, which it draws in the smallest. */
public class MeasureFonts extends Probe {
    protected void begin() {
        final String text = getAppProperty("Text");
        final int[] sizes = {Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE};
        for (int i = 0; i < sizes.length; i++) {
            Font font = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, sizes[i]);
            say(font.getHeight() + " " + font.stringWidth(text));
        }
        show(new Canvas() {
            protected void paint(Graphics g) {
                g.setColor(0xFF0000);
                g.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, sizes[0]));
                g.drawString(text, 0, 20, Graphics.TOP | Graphics.LEFT);
            }
        });
    }
}
