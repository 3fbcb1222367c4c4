package javax.microedition.m3g;

/** A flat image at a point of the scene. */
public class Sprite3D extends Node {
    public Sprite3D(boolean scaled, Image2D image, Appearance appearance) {
        init(scaled, image, appearance);
    }

    private native void init(boolean scaled, Image2D image, Appearance appearance);

    // The build declares the rest from tables::sprite3D.
}
