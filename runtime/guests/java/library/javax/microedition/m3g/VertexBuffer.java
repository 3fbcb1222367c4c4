package javax.microedition.m3g;

/** The positions, normals, colours and texture coordinates of some vertices. */
public class VertexBuffer extends Object3D {
    public VertexBuffer() { init(); }

    private native void init();

    // The build declares the rest from tables::vertexBuffer.
}
