import com.siemens.mp.game.*;
import javax.microedition.lcdui.*;

/** Draws as a game for a black and white Siemens does, and prints rows of the result. */
public class SiemensMono extends Probe {
    protected void begin() {
        Image bitmap = com.siemens.mp.ui.Image.createTransparentImageFromBitmap(new byte[] {0x1b, 0x55}, 8, 1);
        print(bitmap);
        com.siemens.mp.ui.Image.mirrorImageHorizontally(bitmap);
        print(bitmap);
        ExtendedImage pixels = new ExtendedImage(bitmap);
        pixels.setPixel(0, 0, (byte) 0);
        pixels.setPixel(7, 0, (byte) 2);
        print(bitmap);

        byte[] stripes = new byte[8];
        stripes[0] = (byte) 0xaa;
        TiledBackground background = new TiledBackground(stripes, null, new byte[] {2, 3}, 2, 1);
        background.setPositionInMap(-4, 0);
        Sprite sprite = new Sprite(new byte[] {0, 0x40}, 0, 8, 1, new byte[] {0, (byte) 0xe0}, 0, 2);
        sprite.setFrame(1);
        sprite.setPosition(6, 0);
        GraphicObjectManager manager = new GraphicObjectManager();
        manager.addObject(sprite);
        manager.insertObject(background, 0);
        ExtendedImage screen = new ExtendedImage(Image.createImage(24, 8));
        manager.paint(screen, 0, 0);
        print(screen.getImage());
        byte[] row = new byte[1];
        screen.getPixelBytes(row, 0, 0, 8, 1);
        say(Integer.toHexString(row[0] & 0xff) + " " + sprite.isCollidingWithPos(13, 0) + " "
                + sprite.isCollidingWithPos(14, 0));

        Canvas canvas = new Canvas() { protected void paint(Graphics g) { g.setColor(0xff); g.fillRect(0, 0, 99, 99); } };
        canvas.setFullScreenMode(true);
        show(canvas);
        sleep(200);
        screen.clear((byte) 0);
        screen.blitToScreen(-4, 30);
    }

    private static void print(Image image) {
        int[] row = new int[image.getWidth()];
        image.getRGB(row, 0, row.length, 0, 0, row.length, 1);
        StringBuffer text = new StringBuffer();
        for (int x = 0; x < row.length; x++) text.append(row[x] >= 0 ? '_' : row[x] == -1 ? '.' : '#');
        say(text);
    }
}
