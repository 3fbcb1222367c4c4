package com.jblend.graphics.j3d;

public class FigureLayout extends com.mascotcapsule.micro3d.v3.FigureLayout {
    public FigureLayout() { this(null, 512, 512, 0, 0); }

    public FigureLayout(AffineTrans transform, int scaleX, int scaleY, int centerX, int centerY) {
        super(orIdentity(transform), scaleX, scaleY, centerX, centerY);
    }

    public AffineTrans getAffineTrans() { return (AffineTrans) super.getAffineTrans(); }
    public void setAffineTrans(AffineTrans transform) { super.setAffineTrans(orIdentity(transform)); }
    public void setAffineTransArray(AffineTrans[] transforms) { super.setAffineTrans(transforms); }

    private static AffineTrans orIdentity(AffineTrans transform) {
        if (transform != null) return transform;
        AffineTrans identity = new AffineTrans();
        identity.setIdentity();
        return identity;
    }
}
