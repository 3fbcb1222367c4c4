package com.jblend.graphics.j3d;

public class Vector3D extends com.mascotcapsule.micro3d.v3.Vector3D {
    public Vector3D() {}
    public Vector3D(int x, int y, int z) { super(x, y, z); }

    public int innerProduct(Vector3D other) { return super.innerProduct(other); }
    public void outerProduct(Vector3D other) { super.outerProduct(other); }

    public static int innerProduct(Vector3D a, Vector3D b) { return a.innerProduct(b); }

    public static Vector3D outerProduct(Vector3D a, Vector3D b) {
        Vector3D product = new Vector3D(a.x, a.y, a.z);
        product.outerProduct(b);
        return product;
    }
}
