import com.jblend.graphics.j3d.*;
import java.io.IOException;
import javax.microedition.lcdui.Image;

/** The makers' games cast a Graphics to their Graphics3D. */
class MakersNames {
    private static final String FIGURE = "7774 7424 7714 7777";

    static void check() throws IOException {
        motorola();
        vodafone();
        jPhone();
    }

    private static void motorola() throws IOException {
        com.motorola.graphics.j3d.Figure figure =
                new com.motorola.graphics.j3d.Figure("/seed-5.mbac");
        figure.setTexture(new com.motorola.graphics.j3d.Texture("/seed.bmp", true));
        ((com.motorola.graphics.j3d.Graphics3D) Mascot.pen()).drawFigure(figure, 2, 2,
                new com.motorola.graphics.j3d.FigureLayout(),
                new com.motorola.graphics.j3d.Effect3D());
        Check.equal(Mascot.picture(), FIGURE);
    }

    private static void vodafone() throws IOException {
        com.vodafone.v10.graphics.j3d.Figure figure =
                new com.vodafone.v10.graphics.j3d.Figure("/seed-5.mbac");
        figure.setTexture(new com.vodafone.v10.graphics.j3d.Texture("/seed.bmp", true));
        figure.setPosture(new com.vodafone.v10.graphics.j3d.ActionTable("/seed-5.mtra"), 2, 0);
        ((com.vodafone.v10.graphics.j3d.Graphics3D) Mascot.pen()).drawFigure(figure, 2, 2,
                new com.vodafone.v10.graphics.j3d.FigureLayout(),
                new com.vodafone.v10.graphics.j3d.Effect3D());
        Check.equal(Mascot.picture(), FIGURE);
    }

    private static void jPhone() {
        Check.equal(Util3D.cos(0) + new Light().getDirection().z, 8192);
        FigureLayout layout = new FigureLayout(null, 4096, 4096, 0, 0);
        AffineTrans shifted = layout.getAffineTrans();
        shifted.m03 = 2;
        Check.equal(shifted.transPoint(new Vector3D(1, 0, 0)).x, 3);
        layout.setAffineTrans((AffineTrans) null);
        layout.setAffineTransArray(new AffineTrans[] {shifted});

        Image image = Image.createRGBImage(new int[] {0xff0000ff, 0}, 2, 1, true);
        Graphics3D g = (Graphics3D) Mascot.pen();
        g.drawCommandList(new Texture[] {new Texture(image, 0, 0, 2, 1, true)}, 1, 1, layout,
                new Effect3D(), new int[] {
                    Graphics3D.COMMAND_LIST_VERSION_1_0,
                    Graphics3D.COMMAND_AFFINE_INDEX,
                    Graphics3D.PRIMITIVE_POINT_SPRITES | Graphics3D.PATTR_COLORKEY
                            | Graphics3D.PDATA_POINT_SPRITE_PARAMS_PER_CMD | 1 << 16,
                    0, 0, 0,
                    2, 2, 0, 0, 0, 2, 1, Graphics3D.POINT_SPRITE_PIXEL_SIZE,
                    Graphics3D.COMMAND_END});
        g.flush();
        Check.equal(Mascot.picture(), "7717 7717 7777 7777");
    }
}
