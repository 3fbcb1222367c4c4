package javax.microedition.m3g;

/** A node or a texture, with its translation, orientation, scale and matrix. */
public abstract class Transformable extends Object3D {
    Transformable() {}

    // The build declares the rest from tables::transformable.
}
