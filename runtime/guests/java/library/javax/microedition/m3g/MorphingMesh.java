package javax.microedition.m3g;

/** A mesh whose vertices are a weighted sum of several shapes. */
public class MorphingMesh extends Mesh {
    public MorphingMesh(
            VertexBuffer base, VertexBuffer[] targets, IndexBuffer submesh, Appearance appearance) {
        init(base, targets, new IndexBuffer[] {submesh}, new Appearance[] {appearance});
    }

    public MorphingMesh(VertexBuffer base, VertexBuffer[] targets, IndexBuffer[] submeshes,
            Appearance[] appearances) {
        init(base, targets, submeshes, appearances);
    }

    private native void init(VertexBuffer base, VertexBuffer[] targets, IndexBuffer[] submeshes,
            Appearance[] appearances);

    // The build declares the rest from tables::morphingMesh.
}
