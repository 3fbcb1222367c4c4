package com.mascotcapsule.micro3d.v3;

import java.io.IOException;

/** The animations of an MTRA file. */
public class ActionTable {
    private int peer;

    public ActionTable(byte[] file) { init(file); }
    public ActionTable(String name) throws IOException { init(name); }

    public final native void dispose();
    public final native int getNumActions();
    public final native int getNumFrames(int action);

    // The names of earlier versions.
    public final int getNumAction() { return getNumActions(); }
    public final int getNumFrame(int action) { return getNumFrames(action); }

    private native void init(byte[] file);
    private native void init(String name) throws IOException;
}
