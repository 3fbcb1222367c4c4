package javax.microedition.m3g;

/** A vector of bytes or shorts for each vertex. */
public class VertexArray extends Object3D {
    public VertexArray(int numVertices, int numComponents, int componentSize) {
        init(numVertices, numComponents, componentSize);
    }

    public native void set(int firstVertex, int numVertices, byte[] values);
    public native void set(int firstVertex, int numVertices, short[] values);

    private native void init(int numVertices, int numComponents, int componentSize);

    // The build declares the rest from tables::vertexArray.
}
