import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.m3g.*;
import javax.microedition.midlet.MIDlet;

/** Holds objects of every class of M3G, and keeps changing them. It sleeps in the middle of its frames too. */
public class M3gApi extends MIDlet implements Runnable {
    private static class Screen extends GameCanvas {
        final Graphics g = getGraphics();

        Screen() { super(true); }
    }

    private static class Monster extends Mesh {
        int age;

        Monster(Appearance appearance) { super(Parts.square(1), Parts.strip(), appearance); }
    }

    private final Graphics3D g3d = Graphics3D.getInstance();
    private final World world = new World();
    private final Camera camera = new Camera();
    private final Light lamp = new Light();
    private final Image2D mirror = new Image2D(Image2D.RGBA, 8, 8);
    private final Appearance plain = Parts.appearance(Parts.chequers());
    private final Monster monster = new Monster(Parts.appearance(mirror));
    private final Group bone = new Group();
    private final AnimationController controller = new AnimationController();
    private final RayIntersection hit = new RayIntersection();
    private final Transform spin = new Transform();
    private Screen screen;
    private Object3D loaded, opened;
    private Node leaf;

    protected void startApp() {
        if (screen != null) return;
        screen = new Screen();
        Display.getDisplay(this).setCurrent(screen);
        build();
        new Thread(this).start();
    }

    private void build() {
        Background background = new Background();
        background.setImage(new Image2D(Image2D.RGB, 3, 1, Parts.noise(9)));
        background.setImageMode(Background.REPEAT, Background.BORDER);
        background.setCrop(-1, -1, 7, 3);
        camera.setPerspective(60, 0.75f, 1, 20);
        camera.setTranslation(0, 0, 6);
        lamp.setMode(Light.SPOT);
        lamp.setAttenuation(0.5f, 0.1f, 0);
        lamp.setTranslation(-0f, 1, 4);
        monster.setUserObject(monster);
        monster.setAlignment(camera, Node.ORIGIN, world, Node.Y_AXIS);

        MorphingMesh morphing =
            new MorphingMesh(Parts.square(1), new VertexBuffer[] {Parts.square(2)}, Parts.strip(), plain);
        morphing.setTranslation(-1, 2, 0);
        morphing.addAnimationTrack(Parts.track(controller, AnimationTrack.MORPH_WEIGHTS, KeyframeSequence.SPLINE, 1));
        Group skeleton = new Group();
        skeleton.addChild(bone);
        SkinnedMesh skinned = new SkinnedMesh(Parts.square(1), Parts.strip(), plain, skeleton);
        skinned.addTransform(bone, 3, 0, 2);
        skinned.addTransform(skeleton, 1, 1, 2);
        skinned.setTranslation(1, -2, 0);
        bone.addAnimationTrack(Parts.track(controller, AnimationTrack.ORIENTATION, KeyframeSequence.SQUAD, 4));
        Sprite3D sprite = new Sprite3D(true, Parts.chequers(), new Appearance());
        sprite.setCrop(1, 0, -3, 4);
        sprite.setTranslation(1.5f, 1, 1);
        sprite.setUserObject("sprite");

        Node[] nodes = {camera, lamp, monster, morphing, skinned, sprite};
        for (int i = 0; i < nodes.length; i++) world.addChild(nodes[i]);
        world.setActiveCamera(camera);
        world.setBackground(background);
    }

    public void run() {
        try {
            for (int count = 0;; count++) {
                change(count);
                draw(count);
                System.out.println("step " + count + " " + Runtime.getRuntime().freeMemory() + describe(count));
                if (count % 16 == 15) System.gc();
                Thread.sleep(50);
            }
        } catch (Exception e) {
            throw new Error(e.toString());
        }
    }

    private void change(int count) throws Exception {
        if (count % 8 == 0) loaded = Loader.load("/model.m3g")[0];
        if (count == 0) Parts.parameterCount(opened = Loader.load("/model.m3g")[0]);
        // Only its child keeps this copy of the world.
        if (count % 5 == 0) leaf = ((World) world.duplicate()).getChild(2 + count / 5 % 4);
        if (count % 7 == 6) controller.setSpeed(count % 3 - 0.5f, count * 100);
        spin.postRotate(17, 1, 2, 3);
        bone.setTransform(spin);
        monster.age++;
        monster.getVertexBuffer().getNormals().set(count % 4, 1, new byte[] {(byte) (count * 9), 20, 100});
        world.animate(count * 100);
        world.align(null);
        world.pick(-1, 0.5f, 0.5f + count % 3 * 0.1f, camera, hit);
    }

    private void draw(int count) throws InterruptedException {
        g3d.bindTarget(mirror, count % 2 == 0, Graphics3D.DITHER);
        g3d.clear(null);
        g3d.setCamera(new Camera(), spin);
        Thread.sleep(40);
        g3d.render(Parts.square(1), Parts.strip(), new Appearance(), null);
        g3d.releaseTarget();

        g3d.bindTarget(screen.g);
        g3d.setViewport(count % 3, 2, 66, 80);
        g3d.setDepthRange(0.1f, 0.9f);
        g3d.render(world);
        g3d.addLight(new Light(), spin);
        g3d.setLight(0, count % 2 == 0 ? null : lamp, null);
        // What comes after this relies on the depths, the camera and the lights.
        Thread.sleep(80);
        g3d.render(Parts.square(2), Parts.strip(), plain, spin);
        g3d.releaseTarget();
        screen.flushGraphics();
    }

    private String describe(int count) {
        String text = " " + hit.getDistance() + " " + hit.getTextureS(0) + " " + (hit.getIntersected() == monster);
        float[] place = new float[3];
        lamp.getTranslation(place);
        text += " " + place[0] + " " + ((Monster) monster.getUserObject()).age;
        text += " " + ((World) leaf.getParent()).getChildCount() + " " + (leaf.getUserObject() == monster);
        // For its first steps, a model's parameters are not yet a Hashtable.
        text += " " + Parts.parameterCount(count % 8 > 3 ? loaded : opened);
        return text + " " + loaded.hashCode() + " " + g3d.getLightCount();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
