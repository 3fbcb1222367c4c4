import java.io.IOException;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

public class MissingPicture extends Sketch {
    protected void draw(Graphics g) {
        Image image = null;
        try {
            image = Image.createImage("/absent.png");
        } catch (IOException error) {
            say(nameOf(error));
        }
        try {
            image = Image.createImage(new byte[20], 0, 20);
        } catch (IllegalArgumentException error) {
            say(nameOf(error));
        }
        g.drawImage(image, 0, 0, 0);
        g.drawRegion(image, 0, 0, 1, 1, Sprite.TRANS_NONE, 0, 0, 0);
        say("carried on");
    }
}
