package javax.microedition.m3g;

/** How a pixel is tested against the target, and blended with it. */
public class CompositingMode extends Object3D {
    public CompositingMode() { init(); }

    private native void init();

    // The build declares the rest from tables::compositingMode.
}
