package com.mascotcapsule.micro3d.v3;

/** Lighting, shading, blending and reflection. Its fields are laid out as JavaEffect. */
public class Effect3D {
    public static final int NORMAL_SHADING = 0;
    public static final int TOON_SHADING = 1;

    private int shading;
    private int toonThreshold;
    private int toonHigh;
    private int toonLow;
    private Light light;
    private Texture sphereMap;
    private boolean blends;

    public Effect3D() { blends = true; }

    public Effect3D(Light light, int shading, boolean blends, Texture sphereMap) {
        this.light = light;
        this.blends = blends;
        setShadingType(shading);
        setSphereTexture(sphereMap);
    }

    public Light getLight() { return light; }
    public final void setLight(Light light) { this.light = light; }

    public final int getShadingType() { return shading; }
    public final native void setShadingType(int shading);

    public final int getToonThreshold() { return toonThreshold; }
    public final int getToonHigh() { return toonHigh; }
    public final int getToonLow() { return toonLow; }
    public final native void setToonParams(int threshold, int high, int low);

    public final boolean isTransparency() { return blends; }
    public final void setTransparency(boolean blends) { this.blends = blends; }

    public final Texture getSphereTexture() { return sphereMap; }

    public final void setSphereTexture(Texture sphereMap) {
        if (sphereMap != null) checkSphereMap(sphereMap);
        this.sphereMap = sphereMap;
    }

    // The names of earlier versions.
    public final int getShading() { return shading; }
    public final void setShading(int shading) { setShadingType(shading); }
    public final int getThreshold() { return toonThreshold; }
    public final int getThresholdHigh() { return toonHigh; }
    public final int getThresholdLow() { return toonLow; }
    public final void setThreshold(int level, int high, int low) { setToonParams(level, high, low); }
    public final boolean isSemiTransparentEnabled() { return blends; }
    public final void setSemiTransparentEnabled(boolean blends) { this.blends = blends; }
    public Texture getSphereMap() { return sphereMap; }
    public final void setSphereMap(Texture sphereMap) { setSphereTexture(sphereMap); }

    private static native void checkSphereMap(Texture texture);
}
