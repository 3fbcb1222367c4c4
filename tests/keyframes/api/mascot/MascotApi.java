import com.mascotcapsule.micro3d.v3.*;
import java.io.IOException;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.midlet.MIDlet;

/** Holds objects of every class of Mascot Capsule. It also sleeps while shapes wait for a flush. */
public class MascotApi extends MIDlet implements Runnable {
    private static class Screen extends GameCanvas {
        final Graphics g = getGraphics();

        Screen() { super(true); }
    }

    private static final int[] COMMANDS = {
        Graphics3D.COMMAND_LIST_VERSION_1_0,
        Graphics3D.COMMAND_CLIP, 2, 4, 70, 80,
        Graphics3D.PRIMITVE_LINES | Graphics3D.PDATA_COLOR_PER_COMMAND | 1 << 16,
        -30, 0, 0, 30, 9, 9, 0xffff00,
        Graphics3D.PRIMITVE_POINT_SPRITES | Graphics3D.PDATA_POINT_SPRITE_PARAMS_PER_CMD
                | Graphics3D.PATTR_BLEND_HALF | 1 << 16,
        9, 9, 0, 12, 12, 300, 0, 0, 2, 2, 0,
        Graphics3D.COMMAND_END};

    private final Graphics3D g3d = new Graphics3D();
    private final AffineTrans spin = new AffineTrans();
    private final FigureLayout layout = new FigureLayout(spin, 4096, 4096, 36, 48);
    private final Light light = new Light(new Vector3D(1, 1, 2), 3000, 1000);
    private final Effect3D effect = new Effect3D(light, Effect3D.NORMAL_SHADING, true, null);
    private Screen screen;
    private Figure figure;
    private ActionTable actions;

    protected void startApp() {
        if (screen != null) return;
        screen = new Screen();
        Display.getDisplay(this).setCurrent(screen);
        new Thread(this).start();
    }

    public void run() {
        try {
            for (int count = 0;; count++) {
                change(count);
                draw(count);
                System.out.println("step " + count + " " + Runtime.getRuntime().freeMemory() + " "
                        + figure.getNumTextures() + " " + actions.getNumActions());
                if (count % 16 == 15) System.gc();
                Thread.sleep(50);
            }
        } catch (Exception e) {
            throw new Error(e.toString());
        }
    }

    private static Texture texture(boolean isForModel) throws IOException {
        return new Texture("/seed.bmp", isForModel);
    }

    private void change(int count) throws IOException {
        if (count % 8 == 0) {
            figure = new Figure("/seed-5.mbac");
            figure.setTexture(new Texture[] {texture(true), texture(true)});
            actions = new ActionTable("/seed-5.mtra");
            effect.setSphereTexture(texture(false));
        }
        // The posture outlasts the table that it came from.
        if (count % 8 < 5) figure.setPosture(actions, count / 8 % 3, count % 8 * 150000);
        if (count % 8 == 4) actions.dispose();
        if (count % 8 == 2) figure.selectTexture(1);
        if (count % 8 == 6) figure.getTexture().dispose();
        if (count % 8 == 7) figure.dispose();
        spin.setRotationY(count * 70);
        spin.m23 = 40;
        if (count % 3 == 0) layout.setPerspective(10, 2000, 900);
        if (count % 3 == 2) layout.setParallelSize(50, 60);
        effect.setShadingType(count / 2 % 2);
        effect.setToonParams(100, 240, 60);
        light.getParallelLightDirection().x = count % 5 - 2;
    }

    private void draw(int count) throws IOException, InterruptedException {
        screen.g.setColor(count * 0x030201);
        screen.g.fillRect(0, 0, 72, 96);
        g3d.bind(screen.g);
        g3d.renderFigure(figure, count % 3, 0, layout, effect);
        // Only the queue keeps this texture.
        g3d.drawCommandList(texture(true), 0, 0, layout, effect, COMMANDS);
        Thread.sleep(110);
        g3d.flush();
        g3d.release(screen.g);
        // J-Phone's names keep their shapes in a Graphics3D of the library's own.
        com.jblend.graphics.j3d.Graphics3D pen = (com.jblend.graphics.j3d.Graphics3D) screen.g;
        pen.flush();
        pen.drawCommandList(new com.jblend.graphics.j3d.Texture("/seed.bmp", true), 20, count,
                new com.jblend.graphics.j3d.FigureLayout(), new com.jblend.graphics.j3d.Effect3D(),
                COMMANDS);
        screen.flushGraphics();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
