package com.jblend.graphics.j3d;

public class Light extends com.mascotcapsule.micro3d.v3.Light {
    public Light() { this(new Vector3D(0, 0, 4096), 4096, 0); }

    public Light(Vector3D direction, int directIntensity, int ambientIntensity) {
        super(direction, directIntensity, ambientIntensity);
    }

    public Vector3D getDirection() { return (Vector3D) super.getDirection(); }
    public void setDirection(Vector3D direction) { super.setDirection(direction); }
}
