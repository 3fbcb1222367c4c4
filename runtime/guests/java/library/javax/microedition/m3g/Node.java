package javax.microedition.m3g;

/** A part of the scene graph. */
public abstract class Node extends Transformable {
    Node() {}

    // The build declares the rest from tables::node.
}
