package javax.microedition.m3g;

/** Culling, winding and shading. */
public class PolygonMode extends Object3D {
    public PolygonMode() { init(); }

    private native void init();

    // The build declares the rest from tables::polygonMode.
}
