package com.mascotcapsule.micro3d.v3;

/** The top three rows of a matrix. Its fields are laid out as mascot::AffineTrans. */
public class AffineTrans {
    public int m00, m01, m02, m03;
    public int m10, m11, m12, m13;
    public int m20, m21, m22, m23;

    public AffineTrans() {}
    public AffineTrans(AffineTrans other) { set(other); }
    public AffineTrans(int[][] rows) { set(rows); }
    public AffineTrans(int[] elements) { set(elements); }
    public AffineTrans(int[] elements, int offset) { set(elements, offset); }

    public AffineTrans(int m00, int m01, int m02, int m03, int m10, int m11, int m12, int m13,
            int m20, int m21, int m22, int m23) {
        set(m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23);
    }

    public final void get(int[] elements) { get(elements, 0); }
    public final native void get(int[] elements, int offset);

    public final void set(int[] elements) { set(elements, 0); }
    public final native void set(int[] elements, int offset);
    public final native void set(int[][] rows);
    public final native void set(AffineTrans other);

    public final void set(int m00, int m01, int m02, int m03, int m10, int m11, int m12, int m13,
            int m20, int m21, int m22, int m23) {
        this.m00 = m00; this.m01 = m01; this.m02 = m02; this.m03 = m03;
        this.m10 = m10; this.m11 = m11; this.m12 = m12; this.m13 = m13;
        this.m20 = m20; this.m21 = m21; this.m22 = m22; this.m23 = m23;
    }

    public final native void setIdentity();
    public final native void setRotationX(int angle);
    public final native void setRotationY(int angle);
    public final native void setRotationZ(int angle);
    public final native void setRotation(Vector3D axis, int angle);
    public final native void lookAt(Vector3D position, Vector3D look, Vector3D up);

    public final void mul(AffineTrans right) { mul(this, right); }
    public final native void mul(AffineTrans left, AffineTrans right);

    public final Vector3D transform(Vector3D point) {
        Vector3D result = new Vector3D(point);
        move(result);
        return result;
    }

    // The names of earlier versions.
    public final void rotationX(int angle) { setRotationX(angle); }
    public final void rotationY(int angle) { setRotationY(angle); }
    public final void rotationZ(int angle) { setRotationZ(angle); }
    public final void rotationV(Vector3D axis, int angle) { setRotation(axis, angle); }
    public final void multiply(AffineTrans right) { mul(this, right); }
    public final void multiply(AffineTrans left, AffineTrans right) { mul(left, right); }
    public final Vector3D transPoint(Vector3D point) { return transform(point); }

    public final void setViewTrans(Vector3D position, Vector3D look, Vector3D up) {
        lookAt(position, look, up);
    }

    private native void move(Vector3D point);
}
