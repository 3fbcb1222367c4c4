package com.siemens.mp.game;

import com.siemens.mp.misc.NativeMem;
import javax.microedition.lcdui.Image;

/**
 * The pixels of a black and white image. In an opaque one a pixel is a bit, and 1 is black. In one
 * with transparency it is two: 0 is clear, 1 is white, and the others are black.
 */
public class ExtendedImage extends NativeMem {
    private static final int[] OPAQUE = {0xffffffff, 0xff000000};
    private static final int[] TRANSPARENT = {0, 0xffffffff, 0xff000000, 0xff000000};

    private final Image image;
    private final int[] palette;
    private final int bits;

    public ExtendedImage(Image image) {
        if (image.getWidth() % 8 != 0) throw new IllegalArgumentException("the width is no multiple of 8");
        this.image = image;
        bits = unlock(image) ? 2 : 1;
        palette = bits == 2 ? TRANSPARENT : OPAQUE;
    }

    public Image getImage() { return image; }

    public void blitToScreen(int x, int y) { blit(image, x, y); }

    public void clear(byte color) { fill(image, 0, 0, image.getWidth(), image.getHeight(), colorOf(color)); }
    public void setPixel(int x, int y, byte color) { fill(image, x, y, 1, 1, colorOf(color)); }

    /** Outside the image it is 0. */
    public int getPixel(int x, int y) {
        if (x < 0 || y < 0 || x >= image.getWidth() || y >= image.getHeight()) return 0;
        int[] pixel = new int[1];
        image.getRGB(pixel, 0, 1, x, y, 1, 1);
        return valueOf(pixel[0]);
    }

    public void setPixels(byte[] pixels, int x, int y, int width, int height) {
        if (width < 1 || height < 1) return;
        Image patch = bits == 2
                ? com.siemens.mp.ui.Image.createTransparentImageFromBitmap(pixels, width, height)
                : com.siemens.mp.ui.Image.createImageFromBitmap(pixels, width, height);
        paste(image, patch, x, y);
    }

    public void getPixelBytes(byte[] pixels, int x, int y, int width, int height) {
        int[] row = new int[width];
        int rowBytes = (width * bits + 7) / 8;
        for (int line = 0; line < height; line++) {
            image.getRGB(row, 0, width, x, y + line, width, 1);
            for (int i = 0; i < width; i++) {
                int at = line * rowBytes + i * bits / 8;
                if (i * bits % 8 == 0) pixels[at] = 0;
                pixels[at] |= valueOf(row[i]) << 8 - bits - i * bits % 8;
            }
        }
    }

    /** Green says the most about how light a colour is. */
    static boolean isBlack(int argb) { return argb < 0 && (argb & 0x8000) == 0; }

    private int colorOf(byte value) { return palette[value & palette.length - 1]; }

    private int valueOf(int argb) {
        if (isBlack(argb)) return bits;
        return bits == 2 && argb < 0 ? 1 : 0;
    }

    /** Makes the image mutable, and says whether it has transparency. */
    private static native boolean unlock(Image image);

    // These replace pixels, and do not blend.
    private static native void fill(Image image, int x, int y, int width, int height, int argb);
    private static native void paste(Image image, Image patch, int x, int y);

    private static native void blit(Image image, int x, int y);
}
