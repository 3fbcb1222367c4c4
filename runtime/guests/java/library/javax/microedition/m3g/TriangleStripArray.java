package javax.microedition.m3g;

/** Strips of triangles, in which each shares an edge with the one before. */
public class TriangleStripArray extends IndexBuffer {
    public TriangleStripArray(int firstIndex, int[] stripLengths) {
        init(firstIndex, stripLengths);
    }

    public TriangleStripArray(int[] indices, int[] stripLengths) { init(indices, stripLengths); }

    private native void init(int firstIndex, int[] stripLengths);
    private native void init(int[] indices, int[] stripLengths);
}
