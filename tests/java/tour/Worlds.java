import java.lang.ref.WeakReference;
import java.util.Hashtable;
import javax.microedition.lcdui.*;
import javax.microedition.m3g.*;

/** What M3G's Java side adds to the core: classes, identity, arrays and user objects. */
class Worlds {
    private static class Monster extends Mesh {
        int lives = 3;

        Monster() { super(triangle(), new TriangleStripArray(0, new int[] {3}), new Appearance()); }
    }

    private static class Level extends World {}

    /** Its constructor must not call this override, and its field lies after the matrix. */
    private static class Counted extends Transform {
        long resets;

        public void setIdentity() { resets++; }
    }

    static void check() throws Exception {
        transforms();
        arrays();
        subclasses();
        lifetimes();
        loading();
        drawing();
    }

    private static VertexBuffer triangle() {
        VertexArray positions = new VertexArray(3, 3, 1);
        positions.set(0, 3, new byte[] {-9, -9, 0, 9, -9, 0, 0, 9, 0});
        VertexBuffer vertices = new VertexBuffer();
        vertices.setPositions(positions, 0.5f, null);
        vertices.setDefaultColor(0xFF00FF00);
        return vertices;
    }

    private static String join(float[] values) {
        String text = "";
        for (int i = 0; i < values.length; i++) text += (i > 0 ? " " : "") + (int) values[i];
        return text;
    }

    private static void transforms() {
        final Counted first = new Counted();
        first.postTranslate(1, 2, 3);
        Transform second = new Transform(first);
        first.postScale(0, 0, 0);
        second.postMultiply(second);
        float[] matrix = new float[17];
        matrix[16] = 7;
        second.get(matrix);
        Check.equal(join(matrix), "1 0 0 2 0 1 0 4 0 0 1 6 0 0 0 1 7");
        Check.equal(first.resets, 0);
        float[] vectors = {1, 1, 1, 1, 1, 1, 1, 0};
        second.transform(vectors);
        Check.equal(join(vectors), "3 5 7 1 1 1 1 0");
        new Check() { void run() { first.invert(); } }.fails("ArithmeticException");
        new Check() { void run() { first.set((Transform) null); } }.fails("NullPointerException");
        new Check() { void run() { first.set((float[]) null); } }.fails("NullPointerException");
        new Check() { void run() { first.get(new float[15]); } }.fails("IllegalArgumentException");

        Camera camera = new Camera();
        camera.setParallel(2, 1, 3, 4);
        float[] parameters = new float[4];
        Check.equal(camera.getProjection(parameters), Camera.PARALLEL);
        Check.equal(join(parameters), "2 1 3 4");
        Check.equal(camera.getProjection((float[]) null), camera.getProjection((Transform) null));
        camera.getProjection(second);
        second.get(matrix);
        Check.equal((int) matrix[10], -2);
    }

    private static void arrays() {
        final VertexArray array = new VertexArray(2, 2, 2);
        array.set(1, 1, new short[] {-300, 300});
        short[] values = {9, 9, 9, 9, 9};
        array.get(0, 2, values);
        Check.equal(values[1] + " " + values[2] + " " + values[4], "0 -300 9");
        new Check() { void run() { array.get(0, 1, new byte[2]); } }.fails("IllegalStateException");

        final IndexBuffer strip = new TriangleStripArray(new int[] {2, 1, 0}, new int[] {3});
        Appearance look = new Appearance();
        final Mesh mesh = new Mesh(triangle(), new IndexBuffer[] {strip, strip}, new Appearance[] {null, look});
        Check.that(mesh.getAppearance(0) == null && mesh.getAppearance(1) == look);
        new Check() { void run() { new Mesh(triangle(), new IndexBuffer[1], null); } }.fails("NullPointerException");

        Object3D[] references = new Object3D[5];
        references[4] = array;
        Check.equal(mesh.getReferences(references), 4);
        Check.that(references[0] == mesh.getVertexBuffer() && references[4] == array);
        new Check() { void run() { mesh.getReferences(new Object3D[3]); } }.fails("IllegalArgumentException");
        new Check() { void run() { mesh.getReferences(new Node[4]); } }.fails("ArrayStoreException");
    }

    private static void subclasses() {
        Level level = new Level();
        level.addChild(new Monster());
        level.getChild(0).setUserID(5);
        level.getChild(0).setUserObject(new int[] {8});
        System.gc();
        Check.equal(((Monster) level.find(5)).lives, 3);

        World copy = (World) level.duplicate();
        Check.that(copy.getClass() == World.class && copy.getChild(0).getClass() == Mesh.class);
        Check.that(copy.getChild(0) == copy.find(5) && copy.getChild(0).getParent() == copy);
        Check.that(copy.getChild(0).getUserObject() == level.getChild(0).getUserObject());
        copy.getChild(0).setUserObject(null);
        Check.that(copy.getChild(0).getUserObject() == null);
        Check.equal(((int[]) level.getChild(0).getUserObject())[0], 8);
    }

    private static WeakReference levelAround(Node child) {
        Level level = new Level();
        level.setUserObject(new Object[] {level, child});
        level.addChild(child);
        return new WeakReference(level);
    }

    private static void lifetimes() {
        Node kept = new Light();
        WeakReference held = levelAround(kept), dropped = levelAround(new Light());
        System.gc();
        Check.that(held.get() != null && held.get() == kept.getParent());
        Check.that(dropped.get() == null);
    }

    private static void loading() throws Exception {
        Object3D[] roots = Loader.load("/model.m3g");
        Check.that(roots.getClass() == Object3D[].class && roots[0] instanceof World);
        Object3D copy = roots[0].duplicate();
        Hashtable parameters = (Hashtable) roots[0].getUserObject();
        Check.equal(new String((byte[]) parameters.get(new Integer(7))), "seven");
        parameters.put("own", "value");
        parameters = null;
        System.gc();
        Check.equal((String) ((Hashtable) copy.getUserObject()).get("own"), "value");
        Check.that(((World) copy).getActiveCamera().getUserObject() == null);

        Check.that(Loader.load("/tiles.png")[0] instanceof Image2D);
        new Check() { void run() throws Exception { Loader.load("/absent.m3g"); } }.fails("IOException");
        new Check() { void run() throws Exception { Loader.load(new byte[40], 1); } }.fails("IOException");
        new Check() { void run() throws Exception { Loader.load(null, 0); } }.fails("NullPointerException");
    }

    private static void drawing() {
        final Graphics3D g3d = Graphics3D.getInstance();
        Check.equal(System.getProperty("microedition.m3g.version"), "1.1");
        Check.that(Graphics3D.getProperties().get("supportMipmapping").equals(Boolean.TRUE));
        Check.that(Graphics3D.getProperties().get("numTextureUnits").equals(new Integer(2)));
        new Check() { void run() { g3d.bindTarget("text"); } }.fails("IllegalArgumentException");
        new Check() { void run() { g3d.bindTarget(new Fog()); } }.fails("IllegalArgumentException");
        new Check() { void run() { new Image2D(Image2D.RGB, new int[1]); } }.fails("IllegalArgumentException");

        Image image = Image.createImage(8, 8);
        Monster monster = new Monster();
        g3d.bindTarget(image.getGraphics());
        g3d.setCamera(new Camera(), null);
        System.gc();
        Check.that(g3d == Graphics3D.getInstance() && g3d.getTarget() instanceof Graphics);
        g3d.clear(null);
        g3d.render(monster, null);
        g3d.releaseTarget();
        int[] pixel = new int[1];
        image.getRGB(pixel, 0, 1, 4, 4, 1, 1);
        Check.equal(pixel[0], 0xFF00FF00);

        Group group = new Group();
        group.addChild(monster);
        RayIntersection hit = new RayIntersection();
        Check.that(group.pick(-1, 0, 0, 4, 0, 0, -2, hit) && hit.getIntersected() == monster);
        Check.that(hit.getDistance() == 2 && !group.pick(-1, 0, 0, 4, 0, 0, 2, null));
    }
}
