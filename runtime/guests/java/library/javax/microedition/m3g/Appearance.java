package javax.microedition.m3g;

/** All that decides how a submesh or a sprite is drawn. */
public class Appearance extends Object3D {
    public Appearance() { init(); }

    private native void init();

    // The build declares the rest from tables::appearance.
}
