package com.mascotcapsule.micro3d.v3;

/** Fixed-point functions, where 4096 is 1.0 and also a full turn. */
public class Util3D {
    public static final native int sqrt(int number);
    public static final native int sin(int angle);
    public static final native int cos(int angle);
}
