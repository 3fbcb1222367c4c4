package javax.microedition.m3g;

/** Anything that a 3D scene is made of. It can be animated, found by its ID and duplicated. */
public abstract class Object3D {
    private int peer;

    Object3D() {}

    public native int getReferences(Object3D[] references);
    public native void setUserObject(Object userObject);
    public native Object getUserObject();

    // The build declares the rest from tables::object3D.
}
