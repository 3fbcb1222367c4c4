package javax.microedition.m3g;

/** An ambient, directional, omnidirectional or spot light. */
public class Light extends Node {
    public Light() { init(); }

    private native void init();

    // The build declares the rest from tables::light.
}
