package com.jblend.graphics.j3d;

public class AffineTrans extends com.mascotcapsule.micro3d.v3.AffineTrans {
    public AffineTrans() {}
    public AffineTrans(int[][] rows) { super(rows); }

    public void multiply(AffineTrans right) { mul(right); }
    public void multiply(AffineTrans left, AffineTrans right) { mul(left, right); }
    public void rotationV(Vector3D axis, int angle) { setRotation(axis, angle); }

    public void setViewTrans(Vector3D position, Vector3D look, Vector3D up) {
        lookAt(position, look, up);
    }

    public Vector3D transPoint(Vector3D point) {
        Vector3D result = new Vector3D();
        result.set(transform(point));
        return result;
    }
}
