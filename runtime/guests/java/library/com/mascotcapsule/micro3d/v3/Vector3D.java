package com.mascotcapsule.micro3d.v3;

/** A point or a direction. Its fields are laid out as mascot::Vector3D. */
public class Vector3D {
    public int x;
    public int y;
    public int z;

    public Vector3D() {}
    public Vector3D(Vector3D other) { set(other); }
    public Vector3D(int x, int y, int z) { set(x, y, z); }

    public final int getX() { return x; }
    public final int getY() { return y; }
    public final int getZ() { return z; }
    public final void setX(int x) { this.x = x; }
    public final void setY(int y) { this.y = y; }
    public final void setZ(int z) { this.z = z; }

    public final void set(Vector3D other) { set(other.x, other.y, other.z); }

    public final void set(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public final native void unit();
    public final native int innerProduct(Vector3D other);
    public final native void outerProduct(Vector3D other);

    public static final int innerProduct(Vector3D a, Vector3D b) { return a.innerProduct(b); }

    public static final Vector3D outerProduct(Vector3D a, Vector3D b) {
        Vector3D product = new Vector3D(a);
        product.outerProduct(b);
        return product;
    }
}
