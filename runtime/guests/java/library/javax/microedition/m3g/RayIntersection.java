package javax.microedition.m3g;

/** What a pick has hit. */
public class RayIntersection {
    private int peer;

    public RayIntersection() { init(); }

    private native void init();

    // The build declares the rest from tables::rayIntersection.
}
