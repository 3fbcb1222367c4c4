package javax.microedition.m3g;

/** A point of view, and its projection. */
public class Camera extends Node {
    public Camera() { init(); }

    private native void init();

    // The build declares the rest from tables::camera.
}
