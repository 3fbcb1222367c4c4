package javax.microedition.m3g;

/** The pixels of a texture, a sprite or a background. */
public class Image2D extends Object3D {
    public Image2D(int format, Object image) { init(format, image); }

    public Image2D(int format, int width, int height) { init(format, width, height); }

    public Image2D(int format, int width, int height, byte[] image) {
        init(format, width, height, image);
    }

    public Image2D(int format, int width, int height, byte[] image, byte[] palette) {
        init(format, width, height, image, palette);
    }

    private native void init(int format, Object image);
    private native void init(int format, int width, int height);
    private native void init(int format, int width, int height, byte[] image);
    private native void init(int format, int width, int height, byte[] image, byte[] palette);

    // The build declares the rest from tables::image2D.
}
