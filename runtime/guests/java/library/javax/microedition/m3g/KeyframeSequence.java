package javax.microedition.m3g;

/** Values at points in time, and how to get those in between. */
public class KeyframeSequence extends Object3D {
    public KeyframeSequence(int numKeyframes, int numComponents, int interpolation) {
        init(numKeyframes, numComponents, interpolation);
    }

    private native void init(int numKeyframes, int numComponents, int interpolation);

    // The build declares the rest from tables::keyframeSequence.
}
