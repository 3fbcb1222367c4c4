package com.jblend.graphics.j3d;

public class Effect3D extends com.mascotcapsule.micro3d.v3.Effect3D {
    public Effect3D() {}

    public Effect3D(Light light, int shading, boolean blends, Texture sphereMap) {
        super(light, shading, blends, sphereMap);
    }

    public Light getLight() { return (Light) super.getLight(); }
    public void setLight(Light light) { super.setLight(light); }
    public Texture getSphereMap() { return (Texture) super.getSphereMap(); }
    public void setSphereMap(Texture sphereMap) { super.setSphereMap(sphereMap); }
}
