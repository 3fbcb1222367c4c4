import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.Sprite;

public class TranslatedRegions extends Sketch {
    protected void draw(Graphics g) {
        g.translate(-20, 10);
        g.drawRegion(square(10, 0xFF0000), 0, 0, 10, 10, Sprite.TRANS_NONE, 30, 30, 0);
        g.setClip(60, 60, 10, 10);
        g.drawRegion(square(100, 0x00FF00), 0, 0, 100, 100, Sprite.TRANS_MIRROR, 30, 30, 0);
        g.setColor(0x0000FF);
        g.fillRect(60, 60, 1, 1);
    }
}
