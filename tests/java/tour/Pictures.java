import java.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;

class Pictures {
    static class Ship extends Sprite {
        int moves;

        Ship(Image image) { super(image, 8, 8); }

        public void setPosition(int x, int y) { moves++; }
    }

    static void check() throws Exception {
        imagesComeFromEverySource();
        textComesFromStringsAndArrays();
        aSubclassComesBackAsItself();
    }

    static int pixelOf(Image image, int x, int y) {
        int[] pixel = new int[1];
        image.getRGB(pixel, 0, 1, x, y, 1, 1);
        return pixel[0];
    }

    static void imagesComeFromEverySource() throws Exception {
        final byte[] bytes = new byte[1000];
        final int length = "".getClass().getResourceAsStream("/tiles.png").read(bytes, 3, 997);
        InputStream trickle = new InputStream() {
            int next;

            public int read() { return next < length ? bytes[3 + next++] & 0xFF : -1; }

            public int read(byte[] into, int offset, int count) throws IOException {
                return super.read(into, offset, 1);
            }
        };
        Image[] images = {Image.createImage("/tiles.png"), Image.createImage(bytes, 3, length), Image.createImage(trickle)};
        for (int i = 0; i < images.length; i++) Check.equal(pixelOf(images[i], 8, 0), 0xFF0000FF);
        Check.that(Image.createImage(images[0]) == images[0]);

        new Check() { void run() throws Exception { Image.createImage("/none.png"); } }.fails("IOException");
        new Check() { void run() throws Exception { Image.createImage("/grid.csv"); } }.fails("IOException");
        new Check() { void run() { Image.createImage(bytes, 999, 2); } }.fails("ArrayIndexOutOfBoundsException");
        new Check() {
            void run() throws Exception {
                Image.createImage(new InputStream() {
                    public int read() throws IOException { throw new EOFException(); }
                });
            }
        }.fails("EOFException");
        new Check() {
            void run() throws Exception {
                Image.createImage(new ByteArrayInputStream(bytes) {
                    public int read(byte[] into, int offset, int count) { return pos++ == 0 ? Integer.MAX_VALUE : 0; }
                });
            }
        }.fails("IOException");
    }

    static void textComesFromStringsAndArrays() {
        final char[] letters = "-Wide-".toCharArray();
        Font font = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE);
        Check.equal(font.charsWidth(letters, 1, 4), font.stringWidth("Wide"));

        int[][] pixels = new int[2][40 * 20];
        for (int i = 0; i < 2; i++) {
            Image image = Image.createImage(40, 20);
            Graphics g = image.getGraphics();
            g.setFont(font);
            Check.that(g.getFont() == font);
            if (i == 0) g.drawChars(letters, 1, 4, 0, 0, 0);
            if (i == 1) g.drawString("Wide", 0, 0, 0);
            image.getRGB(pixels[i], 0, 40, 0, 0, 40, 20);
        }
        int inked = 0;
        for (int i = 0; i < pixels[0].length; i++) {
            Check.that(pixels[0][i] == pixels[1][i]);
            if (pixels[0][i] != -1) inked++;
        }
        Check.that(inked > 0);
    }

    static void aSubclassComesBackAsItself() throws Exception {
        LayerManager layers = new LayerManager();
        layers.append(new Ship(Image.createImage("/tiles.png")));
        layers.getLayerAt(0).setPosition(1, 1);
        // Enough pixels to need a collection, while only the manager holds the ship.
        for (int i = 0; i < 20; i++) Image.createImage(2000, 2000);

        // A phone's own methods do not go through an override.
        Ship ship = (Ship) layers.getLayerAt(0);
        ship.setRefPixelPosition(5, 6);
        Check.equal(ship.moves + " " + ship.getX(), "1 5");
    }
}
