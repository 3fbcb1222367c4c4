package javax.microedition.m3g;

/** An image on a surface, with its filtering, wrapping and blending. */
public class Texture2D extends Transformable {
    public Texture2D(Image2D image) { init(image); }

    private native void init(Image2D image);

    // The build declares the rest from tables::texture2D.
}
