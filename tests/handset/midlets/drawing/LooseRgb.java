import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

public class LooseRgb extends Sketch {
    protected void draw(Graphics g) {
        g.fillRect(0, 0, 100, 100);
        g.drawImage(Image.createImage(5, 5), 50, 50, 0);
        int[] rgb = new int[4 * 3];
        for (int i = 0; i < rgb.length; i++) rgb[i] = 0x00FF0000;
        g.drawRGB(rgb, 0, 4, 10, 10, 4, 6, false);
    }
}
