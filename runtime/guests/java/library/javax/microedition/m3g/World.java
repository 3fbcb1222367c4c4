package javax.microedition.m3g;

/** The root of a scene, with its camera and background. */
public class World extends Group {
    public World() { init(); }

    private native void init();

    // The build declares the rest from tables::world.
}
