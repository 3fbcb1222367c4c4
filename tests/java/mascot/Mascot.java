import com.mascotcapsule.micro3d.v3.*;
import java.io.IOException;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** The fields of the API's Java objects must lie where the natives look for them. */
public class Mascot extends MIDlet {
    private static final int[] NONE = {};
    private static final int[] SQUARE = {-10, -10, 20, 10, -10, 20, 10, 10, 20, -10, 10, 20};
    private static final int LIT_QUADS = Graphics3D.PRIMITVE_QUADS | Graphics3D.PATTR_LIGHTING
            | Graphics3D.PATTR_SPHERE_MAP | Graphics3D.PATTR_BLEND_ADD
            | Graphics3D.PDATA_NORMAL_PER_FACE | Graphics3D.PDATA_COLOR_PER_COMMAND;

    private static final Image sheet = Image.createImage(4, 4);
    private final Graphics3D engine = new Graphics3D();
    private final FigureLayout layout = new FigureLayout();
    private final Effect3D effect = new Effect3D();

    static Graphics pen() { return sheet.getGraphics(); }

    /** The sheet's pixels by their primary colours, with 4 for red. It is then made white again. */
    static String picture() {
        int[] pixels = new int[16];
        sheet.getRGB(pixels, 0, 4, 0, 0, 4, 4);
        StringBuffer text = new StringBuffer();
        for (int i = 0; i < 16; i++) {
            if (i > 0 && i % 4 == 0) text.append(' ');
            text.append(pixels[i] >> 21 & 4 | pixels[i] >> 14 & 2 | pixels[i] >> 7 & 1);
        }
        Graphics g = pen();
        g.setColor(0xffffff);
        g.fillRect(0, 0, 4, 4);
        return text.toString();
    }

    private static String text(Vector3D v) { return v.x + " " + v.y + " " + v.z; }

    private void arithmetic() {
        Check.equal(Util3D.sin(1024) + " " + Util3D.cos(1024) + " " + Util3D.sqrt(81), "4096 0 9");
        Vector3D vector = Vector3D.outerProduct(new Vector3D(3, 0, 0), new Vector3D(0, 0, 5));
        Check.equal(Vector3D.innerProduct(vector, vector), 225);
        vector.unit();
        Check.equal(text(vector), "0 -4096 0");

        final AffineTrans matrix =
                new AffineTrans(new int[][] {{0, 0, 0, 1}, {0, 0, 0, 2}, {0, 0, 0, 3}});
        matrix.rotationZ(1024);
        matrix.mul(matrix);
        Check.equal(text(matrix.transform(new Vector3D(10, 20, 30))), "-11 -17 36");
        int[] elements = new int[12];
        new AffineTrans(matrix).get(elements);
        Check.equal(elements[7] + " " + matrix.m13 + " " + matrix.m22, "3 3 4096");
        new Check() { void run() { matrix.set(new int[3][3]); } }.fails("IllegalArgumentException");
        new Check() { void run() { matrix.set(new int[3][]); } }.fails("NullPointerException");
    }

    private void files() throws IOException {
        Figure figure = new Figure("/seed-5.mbac");
        figure.setTexture(new Texture[] {new Texture("/seed.bmp", true) {}});
        figure.selectTexture(0);
        System.gc();
        Check.that(figure.getTexture().getClass() != new Texture("seed.bmp", true).getClass());
        Check.equal(figure.getNumPattern(), 2);
        Check.equal(new ActionTable("/seed-5.mtra").getNumFrames(0), 10 << 16);
        new Check() { void run() throws IOException { new Figure("/none"); } }.fails("IOException");
        new Check() { void run() { new Figure(new byte[9]); } }.fails("RuntimeException");
        new Check() {
            void run() throws IOException { effect.setSphereTexture(new Texture("/seed.bmp", true)); }
        }.fails("IllegalArgumentException");
    }

    private String square() {
        Graphics g = pen();
        engine.bind(g);
        engine.renderPrimitives(null, 1, 0, layout, effect, LIT_QUADS, 1, SQUARE,
                new int[] {-4096, -4096, 0}, NONE, new int[] {0x00ff00});
        engine.flush();
        engine.release(g);
        return picture();
    }

    private void layouts() {
        String middle = "7777 7227 7227 7777";
        layout.setCenter(1, 2);
        Check.equal(square(), "7777 7777 7777 7777");
        effect.setTransparency(false);
        Check.equal(square(), middle);
        layout.setParallelSize(20, 40);
        Check.equal(square(), "7777 2222 2222 7777");
        layout.setPerspective(10, 99, 20 << 12, 10 << 12);
        Check.equal(square(), "7227 7227 7227 7227");
        layout.setPerspective(1, 99, 1024);
        Check.equal(square(), middle);
        layout.getAffineTrans().m13 = 10;
        Check.equal(square(), "7777 7777 7227 7227");
        layout.setAffineTrans((AffineTrans) null);
    }

    private void effects() throws IOException {
        Light light = new Light(new Vector3D(0, 0, 1), 2048, 1024);
        effect.setLight(light);
        Check.equal(square(), "7777 7007 7007 7777");
        light.getParallelLightDirection().set(1, 1, 0);
        effect.setSphereTexture(new Texture("/seed.bmp", false));
        Check.equal(square(), "7777 7667 7667 7777");
        effect.setShadingType(Effect3D.TOON_SHADING);
        effect.setToonParams(100, 0, 255);
        Check.equal(square(), "7777 7447 7447 7777");
    }

    protected void startApp() {
        try {
            arithmetic();
            files();
            layouts();
            effects();
            MakersNames.check();
        } catch (IOException e) {
            throw new Error(e.toString());
        }
        System.out.println("done");
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
