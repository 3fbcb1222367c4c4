package com.jblend.graphics.j3d;

/**
 * J-Phone's Mascot Capsule, to which a game casts any Graphics. The build copies the other classes
 * of this package into Motorola's and Vodafone's.
 */
public interface Graphics3D {
    int COMMAND_LIST_VERSION_1_0 = 0xfe000001;
    int COMMAND_END = 0x80000000;
    int COMMAND_NOP = 0x81000000;
    int COMMAND_FLUSH = 0x82000000;
    int COMMAND_ATTRIBUTE = 0x83000000;
    int COMMAND_CLIP = 0x84000000;
    int COMMAND_CENTER = 0x85000000;
    int COMMAND_TEXTURE_INDEX = 0x86000000;
    int COMMAND_AFFINE_INDEX = 0x87000000;
    int COMMAND_PARALLEL_SCALE = 0x90000000;
    int COMMAND_PARALLEL_SIZE = 0x91000000;
    int COMMAND_PERSPECTIVE_FOV = 0x92000000;
    int COMMAND_PERSPECTIVE_WH = 0x93000000;
    int COMMAND_AMBIENT_LIGHT = 0xa0000000;
    int COMMAND_DIRECTION_LIGHT = 0xa1000000;
    int COMMAND_THRESHOLD = 0xaf000000;

    int ENV_ATTR_LIGHTING = 1;
    int ENV_ATTR_SPHERE_MAP = 2;
    int ENV_ATTR_TOON_SHADING = 4;
    int ENV_ATTR_SEMI_TRANSPARENT = 8;

    int PRIMITIVE_POINTS = 0x01000000;
    int PRIMITIVE_LINES = 0x02000000;
    int PRIMITIVE_TRIANGLES = 0x03000000;
    int PRIMITIVE_QUADS = 0x04000000;
    int PRIMITIVE_POINT_SPRITES = 0x05000000;

    int PATTR_LIGHTING = 0x01;
    int PATTR_SPHERE_MAP = 0x02;
    int PATTR_COLORKEY = 0x10;
    int PATTR_BLEND_NORMAL = 0x00;
    int PATTR_BLEND_HALF = 0x20;
    int PATTR_BLEND_ADD = 0x40;
    int PATTR_BLEND_SUB = 0x60;

    int PDATA_NORMAL_NONE = 0x0000;
    int PDATA_NORMAL_PER_FACE = 0x0200;
    int PDATA_NORMAL_PER_VERTEX = 0x0300;
    int PDATA_COLOR_NONE = 0x0000;
    int PDATA_COLOR_PER_COMMAND = 0x0400;
    int PDATA_COLOR_PER_FACE = 0x0800;
    int PDATA_TEXURE_COORD_NONE = 0x0000;
    int PDATA_TEXURE_COORD = 0x3000;
    int PDATA_POINT_SPRITE_PARAMS_PER_CMD = 0x1000;
    int PDATA_POINT_SPRITE_PARAMS_PER_FACE = 0x2000;
    int PDATA_POINT_SPRITE_PARAMS_PER_VERTEX = 0x3000;

    int POINT_SPRITE_LOCAL_SIZE = 0;
    int POINT_SPRITE_PIXEL_SIZE = 1;
    int POINT_SPRITE_PERSPECTIVE = 0;
    int POINT_SPRITE_NO_PERS = 2;

    void drawFigure(Figure figure, int x, int y, FigureLayout layout, Effect3D effect);
    void renderFigure(Figure figure, int x, int y, FigureLayout layout, Effect3D effect);
    void flush();

    void renderPrimitives(Texture texture, int x, int y, FigureLayout layout, Effect3D effect,
            int command, int count, int[] vertices, int[] normals, int[] textureCoords,
            int[] colors);

    void drawCommandList(Texture[] textures, int x, int y, FigureLayout layout, Effect3D effect,
            int[] commands);
    void drawCommandList(Texture texture, int x, int y, FigureLayout layout, Effect3D effect,
            int[] commands);
}
