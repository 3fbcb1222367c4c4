package com.vodafone.v10.graphics.j3d;

/**
 * Vodafone's Mascot Capsule, to which a game casts any Graphics. The build copies the other classes
 * of this package from com.jblend.graphics.j3d.
 */
public interface Graphics3D {
    void drawFigure(Figure figure, int x, int y, FigureLayout layout, Effect3D effect);
}
