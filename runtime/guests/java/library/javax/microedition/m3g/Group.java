package javax.microedition.m3g;

/** A node that has children. */
public class Group extends Node {
    public Group() {
        // A World makes a peer of its own kind.
        if (!(this instanceof World)) init();
    }

    private native void init();

    // The build declares the rest from tables::group.
}
