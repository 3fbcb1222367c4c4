package com.jblend.graphics.j3d;

import java.io.IOException;

public class ActionTable extends com.mascotcapsule.micro3d.v3.ActionTable {
    public ActionTable(byte[] file) { super(file); }
    public ActionTable(String name) throws IOException { super(name); }
}
