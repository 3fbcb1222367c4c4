package javax.microedition.lcdui;

import com.mascotcapsule.micro3d.v3.Graphics3D;

/** Does the 3D for the makers' names of Mascot Capsule, whose games draw through any Graphics. */
final class FigurePen extends Graphics3D {
    private static FigurePen shared;

    static Graphics3D on(Graphics graphics) {
        if (shared == null) shared = new FigurePen();
        shared.rebind(graphics);
        return shared;
    }

    private native void rebind(Graphics graphics);
}
