package javax.microedition.lcdui;

import com.jblend.graphics.j3d.Effect3D;
import com.jblend.graphics.j3d.Figure;
import com.jblend.graphics.j3d.FigureLayout;
import com.jblend.graphics.j3d.Texture;
import com.nokia.mid.ui.DirectGraphics;
import javax.microedition.lcdui.game.Sprite;

/** The class of every Graphics, since games may cast one to their maker's interface. */
final class DirectPen extends Graphics implements DirectGraphics,
        com.jblend.graphics.j3d.Graphics3D, com.motorola.graphics.j3d.Graphics3D,
        com.vodafone.v10.graphics.j3d.Graphics3D {
    private static final int[] QUARTER_TURNS = {
        Sprite.TRANS_NONE, Sprite.TRANS_ROT270, Sprite.TRANS_ROT180, Sprite.TRANS_ROT90};

    private DirectPen() {}

    public native void setARGBColor(int argb);
    public int getAlphaComponent() { return argb() >>> 24; }

    /** As on most Nokias. Games choose by it which of their pictures to unpack, and into what. */
    public int getNativePixelFormat() {
        return hasColor() ? TYPE_USHORT_4444_ARGB : TYPE_BYTE_1_GRAY_VERTICAL;
    }

    public void drawImage(Image image, int x, int y, int anchor, int manipulation) {
        if (manipulation == 0 || image == null) {
            drawImage(image, x, y, anchor);
        } else {
            drawRegion(image, 0, 0, image.getWidth(), image.getHeight(),
                    transformOf(manipulation), x, y, anchor);
        }
    }

    public void drawTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb) {
        drawPolygon(new int[] {x1, x2, x3}, 0, new int[] {y1, y2, y3}, 0, 3, argb);
    }

    public void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb) {
        fillPolygon(new int[] {x1, x2, x3}, 0, new int[] {y1, y2, y3}, 0, 3, argb);
    }

    public void drawPolygon(int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb) {
        paintPolygon(xs, xOffset, count, ys, yOffset, count, argb, false);
    }

    public void fillPolygon(int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb) {
        paintPolygon(xs, xOffset, count, ys, yOffset, count, argb, true);
    }

    public void drawPixels(int[] pixels, boolean transparency, int offset, int scanlength,
            int x, int y, int width, int height, int manipulation, int format) {
        DirectPixels.draw(this, pixels, transparency, offset, scanlength, x, y, width, height,
                transformOf(manipulation), format);
    }

    public void getPixels(int[] pixels, int offset, int scanlength, int x, int y,
            int width, int height, int format) {
        DirectPixels.get(this, pixels, offset, scanlength, x, y, width, height, format);
    }

    public void drawPixels(short[] pixels, boolean transparency, int offset, int scanlength,
            int x, int y, int width, int height, int manipulation, int format) {
        DirectPixels.draw(this, pixels, transparency, offset, scanlength, x, y, width, height,
                transformOf(manipulation), format);
    }

    public void getPixels(short[] pixels, int offset, int scanlength, int x, int y,
            int width, int height, int format) {
        DirectPixels.get(this, pixels, offset, scanlength, x, y, width, height, format);
    }

    public void drawPixels(byte[] pixels, byte[] mask, int offset, int scanlength,
            int x, int y, int width, int height, int manipulation, int format) {
        DirectPixels.draw(this, pixels, mask, offset, scanlength, x, y, width, height,
                transformOf(manipulation), format);
    }

    public void getPixels(byte[] pixels, byte[] mask, int offset, int scanlength, int x, int y,
            int width, int height, int format) {
        DirectPixels.get(this, pixels, mask, offset, scanlength, x, y, width, height, format);
    }

    public void drawFigure(com.motorola.graphics.j3d.Figure figure, int x, int y,
            com.motorola.graphics.j3d.FigureLayout layout,
            com.motorola.graphics.j3d.Effect3D effect) {
        FigurePen.on(this).drawFigure(figure, x, y, layout, effect);
    }

    public void drawFigure(com.vodafone.v10.graphics.j3d.Figure figure, int x, int y,
            com.vodafone.v10.graphics.j3d.FigureLayout layout,
            com.vodafone.v10.graphics.j3d.Effect3D effect) {
        FigurePen.on(this).drawFigure(figure, x, y, layout, effect);
    }

    public void drawFigure(Figure figure, int x, int y, FigureLayout layout, Effect3D effect) {
        FigurePen.on(this).drawFigure(figure, x, y, layout, effect);
    }

    public void renderFigure(Figure figure, int x, int y, FigureLayout layout, Effect3D effect) {
        FigurePen.on(this).renderFigure(figure, x, y, layout, effect);
    }

    public void renderPrimitives(Texture texture, int x, int y, FigureLayout layout,
            Effect3D effect, int command, int count, int[] vertices, int[] normals,
            int[] textureCoords, int[] colors) {
        FigurePen.on(this).renderPrimitives(texture, x, y, layout, effect, command, count,
                vertices, normals, textureCoords, colors);
    }

    public void drawCommandList(Texture[] textures, int x, int y, FigureLayout layout,
            Effect3D effect, int[] commands) {
        FigurePen.on(this).drawCommandList(textures, x, y, layout, effect, commands);
    }

    public void drawCommandList(Texture texture, int x, int y, FigureLayout layout,
            Effect3D effect, int[] commands) {
        FigurePen.on(this).drawCommandList(texture, x, y, layout, effect, commands);
    }

    public void flush() { FigurePen.on(this).flush(); }

    private static int transformOf(int manipulation) {
        int angle = manipulation & ~(FLIP_HORIZONTAL | FLIP_VERTICAL);
        if (angle < 0 || angle > ROTATE_270 || angle % 90 != 0) {
            throw new IllegalArgumentException(manipulation + " is no manipulation");
        }
        // A transform's mirror bits act before its turn, so a quarter turn exchanges them.
        int transform = QUARTER_TURNS[angle / 90];
        boolean sideways = angle % 180 != 0;
        if ((manipulation & FLIP_HORIZONTAL) != 0) {
            transform ^= sideways ? Sprite.TRANS_MIRROR_ROT180 : Sprite.TRANS_MIRROR;
        }
        if ((manipulation & FLIP_VERTICAL) != 0) {
            transform ^= sideways ? Sprite.TRANS_MIRROR : Sprite.TRANS_MIRROR_ROT180;
        }
        return transform;
    }

    private static native boolean hasColor();
    private native int argb();

    private native void paintPolygon(int[] xs, int xOffset, int xCount,
            int[] ys, int yOffset, int yCount, int argb, boolean filled);
}
