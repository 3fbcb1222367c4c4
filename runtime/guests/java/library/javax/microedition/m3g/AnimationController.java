package javax.microedition.m3g;

/** The position, speed and weight of an animation. */
public class AnimationController extends Object3D {
    public AnimationController() { init(); }

    private native void init();

    // The build declares the rest from tables::animationController.
}
