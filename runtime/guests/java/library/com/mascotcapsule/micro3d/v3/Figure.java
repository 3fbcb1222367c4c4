package com.mascotcapsule.micro3d.v3;

import java.io.IOException;

/** The model of an MBAC file, with its posture and textures. */
public class Figure {
    private int peer;

    public Figure(byte[] file) { init(file); }
    public Figure(String name) throws IOException { init(name); }

    public final native void dispose();
    public final native void setPosture(ActionTable table, int action, int frame);
    public final native int getNumPattern();
    public final native void setPattern(int patterns);

    public final native Texture getTexture();
    public final native void setTexture(Texture texture);
    public final native void setTexture(Texture[] textures);
    public final native int getNumTextures();
    public final native void selectTexture(int index);

    private native void init(byte[] file);
    private native void init(String name) throws IOException;
}
