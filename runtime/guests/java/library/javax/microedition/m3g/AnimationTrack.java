package javax.microedition.m3g;

/** Ties a sequence and a controller to one property of an object. */
public class AnimationTrack extends Object3D {
    public AnimationTrack(KeyframeSequence sequence, int property) { init(sequence, property); }

    private native void init(KeyframeSequence sequence, int property);

    // The build declares the rest from tables::animationTrack.
}
