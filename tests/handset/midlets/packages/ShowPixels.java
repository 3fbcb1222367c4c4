import java.io.IOException;
import javax.microedition.lcdui.Image;

/** Prints the top row of 0.png, 1.png and so on, for as many as the attribute Count says. */
public class ShowPixels extends Probe {
    protected void begin() {
        for (int number = 0; number < Integer.parseInt(getAppProperty("Count")); number++) {
            try {
                say(topRowOf(Image.createImage("/" + number + ".png")));
            } catch (IOException error) {
                say(nameOf(error));
            }
        }
    }

    private static String topRowOf(Image image) {
        int[] row = new int[image.getWidth()];
        image.getRGB(row, 0, row.length, 0, 0, row.length, 1);
        String text = "";
        for (int x = 0; x < row.length; x++) {
            text += " " + Integer.toHexString(row[x] >>> 24 == 0 ? 0 : row[x]);
        }
        return text.trim();
    }
}
