import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Draws once on a white screen, and prints any exception. */
public abstract class Sketch extends Probe {
    protected abstract void draw(Graphics g) throws Exception;

    protected void begin() {
        show(new Canvas() {
            protected void paint(Graphics g) {
                try {
                    draw(g);
                } catch (Exception error) {
                    say(nameOf(error));
                }
            }
        });
    }

    protected static Image square(int side, int colour) {
        Image image = Image.createImage(side, side);
        Graphics g = image.getGraphics();
        g.setColor(colour);
        g.fillRect(0, 0, side, side);
        return image;
    }
}
