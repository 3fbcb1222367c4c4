package com.mascotcapsule.micro3d.v3;

import java.io.IOException;
import javax.microedition.lcdui.Image;

/** A BMP picture for a model's polygons, or a sphere map. */
public class Texture {
    private int peer;

    public Texture(byte[] file, boolean isForModel) { init(file, isForModel); }
    public Texture(String name, boolean isForModel) throws IOException { init(name, isForModel); }

    /** For J-Phone's Texture. */
    protected Texture(Image image, int x, int y, int width, int height, boolean isForModel) {
        init(image, x, y, width, height, isForModel);
    }

    public final native void dispose();

    private native void init(byte[] file, boolean isForModel);
    private native void init(String name, boolean isForModel) throws IOException;
    private native void init(Image image, int x, int y, int width, int height, boolean isForModel);
}
