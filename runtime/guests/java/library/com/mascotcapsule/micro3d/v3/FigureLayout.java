package com.mascotcapsule.micro3d.v3;

/** A transform and a projection. Its fields are laid out as JavaLayout. */
public class FigureLayout {
    private int centerX, centerY;
    private int kind;
    private int scaleX, scaleY;
    private int parallelWidth, parallelHeight;
    private int near, far;
    private int angle;
    private int nearWidth, nearHeight;
    private AffineTrans transform;
    private AffineTrans[] transforms;

    public FigureLayout() { this(null, 512, 512, 0, 0); }

    public FigureLayout(AffineTrans transform, int scaleX, int scaleY, int centerX, int centerY) {
        setAffineTrans(transform);
        setScale(scaleX, scaleY);
        setCenter(centerX, centerY);
    }

    public AffineTrans getAffineTrans() { return transform; }

    /** The layout follows later changes to the transform. Null stands for a new identity. */
    public final void setAffineTrans(AffineTrans transform) {
        if (transform == null) {
            transform = new AffineTrans();
            transform.setIdentity();
        }
        this.transform = transform;
    }

    public final void setAffineTrans(AffineTrans[] transforms) {
        for (int i = 0; i < transforms.length; i++) {
            if (transforms[i] == null) throw new NullPointerException("a transform is null");
        }
        this.transforms = transforms;
    }

    public final void setAffineTransArray(AffineTrans[] transforms) { setAffineTrans(transforms); }

    public final void selectAffineTrans(int index) {
        if (transforms == null || index < 0 || index >= transforms.length) {
            throw new IllegalArgumentException("there is no transform " + index);
        }
        setAffineTrans(transforms[index]);
    }

    public final int getCenterX() { return centerX; }
    public final int getCenterY() { return centerY; }

    public final void setCenter(int x, int y) {
        centerX = x;
        centerY = y;
    }

    public final int getScaleX() { return scaleX; }
    public final int getScaleY() { return scaleY; }
    public final native void setScale(int x, int y);

    public final int getParallelWidth() { return parallelWidth; }
    public final int getParallelHeight() { return parallelHeight; }
    public final native void setParallelSize(int width, int height);

    public final native void setPerspective(int near, int far, int angle);
    public final native void setPerspective(int near, int far, int width, int height);
}
