package com.jblend.graphics.j3d;

import java.io.IOException;

public class Figure extends com.mascotcapsule.micro3d.v3.Figure {
    public Figure(byte[] file) { super(file); }
    public Figure(String name) throws IOException { super(name); }

    public void setTexture(Texture texture) { super.setTexture(texture); }
    public void setTexture(Texture[] textures) { super.setTexture(textures); }

    public void setPosture(ActionTable table, int action, int frame) {
        super.setPosture(table, action, frame);
    }
}
