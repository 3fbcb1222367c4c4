package com.mascotcapsule.micro3d.v3;

/** One directional and one ambient light. Its fields are laid out as JavaLight. */
public class Light {
    private Vector3D direction;
    private int directIntensity;
    private int ambientIntensity;

    public Light() { this(new Vector3D(0, 0, 4096), 4096, 0); }

    public Light(Vector3D direction, int directIntensity, int ambientIntensity) {
        setParallelLightDirection(direction);
        this.directIntensity = directIntensity;
        this.ambientIntensity = ambientIntensity;
    }

    public final int getAmbientIntensity() { return ambientIntensity; }
    public final void setAmbientIntensity(int intensity) { ambientIntensity = intensity; }
    public final int getParallelLightIntensity() { return directIntensity; }
    public final void setParallelLightIntensity(int intensity) { directIntensity = intensity; }
    public final Vector3D getParallelLightDirection() { return direction; }

    public final void setParallelLightDirection(Vector3D direction) {
        if (direction == null) throw new NullPointerException("the direction is null");
        this.direction = direction;
    }

    // The names of earlier versions.
    public final int getAmbIntensity() { return ambientIntensity; }
    public final void setAmbIntensity(int intensity) { ambientIntensity = intensity; }
    public final int getDirIntensity() { return directIntensity; }
    public final void setDirIntensity(int intensity) { directIntensity = intensity; }
    public Vector3D getDirection() { return direction; }
    public final void setDirection(Vector3D direction) { setParallelLightDirection(direction); }
}
