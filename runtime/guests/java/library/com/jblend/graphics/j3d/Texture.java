package com.jblend.graphics.j3d;

import java.io.IOException;
import javax.microedition.lcdui.Image;

public class Texture extends com.mascotcapsule.micro3d.v3.Texture {
    public Texture(byte[] file, boolean isForModel) { super(file, isForModel); }
    public Texture(String name, boolean isForModel) throws IOException { super(name, isForModel); }

    public Texture(Image image, int x, int y, int width, int height, boolean isForModel) {
        super(image, x, y, width, height, isForModel);
    }
}
