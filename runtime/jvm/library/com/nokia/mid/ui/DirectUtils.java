package com.nokia.mid.ui;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Makes a DirectGraphics, and mutable images that keep their alpha. */
public class DirectUtils {
    private DirectUtils() {}

    public static DirectGraphics getDirectGraphics(Graphics g) { return new DirectPen(g); }

    public static native Image createImage(int width, int height, int argb);

    public static Image createImage(byte[] data, int offset, int length) {
        Image decoded = Image.createImage(data, offset, length);
        Image image = createImage(decoded.getWidth(), decoded.getHeight(), 0);
        image.getGraphics().drawImage(decoded, 0, 0, 0);
        return image;
    }
}
