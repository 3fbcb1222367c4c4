import javax.microedition.lcdui.Image;
import javax.microedition.m3g.*;
import javax.microedition.midlet.MIDlet;

/** As Calls, for M3G. Size counts the meshes of a scene, and the vertices of an array. m3g.lua does the same. */
public class M3gCalls extends MIDlet implements Runnable {
    private final String name = getAppProperty("Call");
    private final int n = Integer.parseInt(getAppProperty("Size"));
    private int count = Integer.parseInt(getAppProperty("Count"));

    protected void startApp() { new Thread(this).start(); }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    private boolean is(String call) { return name.equals(call); }

    private boolean next() { return --count >= 0; }

    public void run() {
        VertexArray corners = new VertexArray(3, 3, 1), array = new VertexArray(n, 3, 2);
        corners.set(0, 3, new byte[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        VertexBuffer vertices = new VertexBuffer();
        vertices.setPositions(corners, 0.5f, null);
        IndexBuffer strip = new TriangleStripArray(0, new int[] {3});
        Appearance look = new Appearance();
        Mesh mesh = new Mesh(vertices, strip, look);
        Group scene = new Group();
        for (int i = 0; i < n; i++) scene.addChild(new Mesh(vertices, strip, look));
        Transform transform = new Transform(), other = new Transform();
        float[] floats = new float[16];
        short[] shorts = new short[3 * n];
        Graphics3D g3d = Graphics3D.getInstance();
        g3d.bindTarget(Image.createImage(16, 16).getGraphics());
        g3d.setCamera(new Camera(), null);

        if (is("new Transform")) while (next()) transform = new Transform();
        if (is("postMultiply")) while (next()) transform.postMultiply(other);
        if (is("postRotate")) while (next()) transform.postRotate(3, 1, 2, 3);
        if (is("invert")) while (next()) transform.invert();
        if (is("get and set a matrix")) while (next()) { transform.get(floats); other.set(floats); }
        if (is("setTranslation")) while (next()) mesh.setTranslation(1, 2, 3);
        if (is("getTranslation")) while (next()) mesh.getTranslation(floats);
        if (is("setTransform")) while (next()) mesh.setTransform(transform);
        if (is("getChild")) while (next()) scene.getChild(count % n);
        if (is("new Appearance")) while (next()) look = new Appearance();
        if (is("duplicate")) while (next()) mesh.duplicate();
        if (is("render a triangle")) while (next()) g3d.render(vertices, strip, look, transform);
        if (is("VertexArray.set")) while (next()) array.set(0, n, shorts);
        if (is("find")) while (next()) scene.find(1);
        if (count >= 0) throw new IllegalArgumentException("no call is named " + name);
        scene.addChild(mesh); // So the scene is alive until here.
    }
}
