package javax.microedition.m3g;

/** A rigid body of triangles. */
public class Mesh extends Node {
    public Mesh(VertexBuffer vertices, IndexBuffer submesh, Appearance appearance) {
        init(vertices, new IndexBuffer[] {submesh}, new Appearance[] {appearance});
    }

    public Mesh(VertexBuffer vertices, IndexBuffer[] submeshes, Appearance[] appearances) {
        init(vertices, submeshes, appearances);
    }

    /** For the meshes that make a peer of their own kind. */
    Mesh() {}

    private native void init(
            VertexBuffer vertices, IndexBuffer[] submeshes, Appearance[] appearances);

    // The build declares the rest from tables::mesh.
}
