package javax.microedition.m3g;

/** How a surface answers to light. */
public class Material extends Object3D {
    public Material() { init(); }

    private native void init();

    // The build declares the rest from tables::material.
}
