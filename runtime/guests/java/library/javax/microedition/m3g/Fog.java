package javax.microedition.m3g;

/** Fades pixels into a colour with their distance. */
public class Fog extends Object3D {
    public Fog() { init(); }

    private native void init();

    // The build declares the rest from tables::fog.
}
