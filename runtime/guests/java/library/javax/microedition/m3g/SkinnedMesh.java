package javax.microedition.m3g;

/** A mesh whose vertices follow the bones of a skeleton. */
public class SkinnedMesh extends Mesh {
    public SkinnedMesh(
            VertexBuffer vertices, IndexBuffer submesh, Appearance appearance, Group skeleton) {
        init(vertices, new IndexBuffer[] {submesh}, new Appearance[] {appearance}, skeleton);
    }

    public SkinnedMesh(VertexBuffer vertices, IndexBuffer[] submeshes, Appearance[] appearances,
            Group skeleton) {
        init(vertices, submeshes, appearances, skeleton);
    }

    private native void init(VertexBuffer vertices, IndexBuffer[] submeshes,
            Appearance[] appearances, Group skeleton);

    // The build declares the rest from tables::skinnedMesh.
}
