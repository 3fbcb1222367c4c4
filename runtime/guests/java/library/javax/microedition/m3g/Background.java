package javax.microedition.m3g;

/** What the viewport is cleared with. */
public class Background extends Object3D {
    public Background() { init(); }

    private native void init();

    // The build declares the rest from tables::background.
}
