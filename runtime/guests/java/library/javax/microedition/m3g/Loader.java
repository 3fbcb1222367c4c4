package javax.microedition.m3g;

import java.io.IOException;

/** Reads M3G files and PNG images. */
public class Loader {
    private Loader() {}

    // The build declares the rest from tables::loader.
}
