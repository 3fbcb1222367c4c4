package javax.microedition.m3g;

/** A matrix of 4x4 floats. */
public class Transform {
    // Games make thousands in a frame, so there is no peer. The natives take these fields for the
    // core's matrix, column by column.
    private float m0, m1, m2, m3, m4, m5, m6, m7, m8, m9, m10, m11, m12, m13, m14, m15;

    public Transform() { init(); }

    public Transform(Transform transform) { init(transform); }

    public native void set(Transform transform);
    public native void set(float[] matrix);

    private native void init();
    private native void init(Transform transform);

    // The build declares the rest from tables::transform.
}
