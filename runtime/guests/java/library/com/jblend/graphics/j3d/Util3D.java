package com.jblend.graphics.j3d;

public class Util3D extends com.mascotcapsule.micro3d.v3.Util3D {}
