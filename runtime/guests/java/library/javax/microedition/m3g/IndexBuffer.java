package javax.microedition.m3g;

/** Says which vertices make up each triangle. */
public abstract class IndexBuffer extends Object3D {
    IndexBuffer() {}

    // The build declares the rest from tables::indexBuffer.
}
