package javax.microedition.m3g;

import java.util.Hashtable;

/** The one context that draws 3D, into a Graphics or an Image2D. */
public class Graphics3D {
    private int peer;

    private Graphics3D() {}

    public static final native Hashtable getProperties();

    // The build declares the rest from tables::graphics3D.
}
