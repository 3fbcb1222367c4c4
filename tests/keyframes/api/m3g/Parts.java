import java.util.Hashtable;
import javax.microedition.m3g.*;

/** What the scene is built from. Few of their properties are the defaults. */
class Parts {
    private static final java.util.Random random = new java.util.Random(1);

    static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) bytes[i] = (byte) (random.nextInt() | 0x40);
        return bytes;
    }

    static Image2D chequers() {
        byte[] indices = new byte[16 * 16];
        for (int i = 0; i < indices.length; i++) indices[i] = (byte) ((i ^ i / 16) & 3);
        return new Image2D(Image2D.RGBA, 16, 16, indices, noise(4 * 4));
    }

    static IndexBuffer strip() { return new TriangleStripArray(0, new int[] {4}); }

    static VertexBuffer square(int size) {
        short far = (short) (100 * size), near = (short) -far;
        VertexArray positions = new VertexArray(4, 3, 2);
        positions.set(0, 4, new short[] {near, near, 0, far, near, 9, near, far, 0, far, far, -30});
        VertexBuffer vertices = new VertexBuffer();
        vertices.setPositions(positions, 0.01f, new float[] {0, 0, 0.1f});
        vertices.setNormals(bytes(3, new byte[] {0, 0, 90, 20, 0, 90, 0, 20, 90, 20, 20, 90}));
        vertices.setColors(bytes(4, noise(16)));
        vertices.setTexCoords(0, bytes(2, new byte[] {0, 0, 1, 0, 0, 1, 1, 1}), 1.5f, new float[] {0.25f, 0});
        return vertices;
    }

    private static VertexArray bytes(int components, byte[] values) {
        VertexArray array = new VertexArray(4, components, 1);
        array.set(0, 4, values);
        return array;
    }

    static Appearance appearance(Image2D image) {
        Texture2D texture = new Texture2D(image);
        texture.setFiltering(Texture2D.FILTER_LINEAR, Texture2D.FILTER_LINEAR);
        texture.setWrapping(Texture2D.WRAP_CLAMP, Texture2D.WRAP_REPEAT);
        texture.setBlending(Texture2D.FUNC_BLEND);
        texture.setBlendColor(0x80C040);
        texture.postRotate(20, 0, 0, 1);
        Material material = new Material();
        material.setColor(Material.SPECULAR | Material.EMISSIVE, 0x405060);
        material.setShininess(9);
        material.setVertexColorTrackingEnable(true);
        PolygonMode polygons = new PolygonMode();
        polygons.setCulling(PolygonMode.CULL_NONE);
        polygons.setTwoSidedLightingEnable(true);
        CompositingMode compositing = new CompositingMode();
        compositing.setBlending(CompositingMode.ALPHA);
        compositing.setDepthOffset(-1, -2);
        Fog fog = new Fog();
        fog.setLinear(4, 15);
        fog.setColor(0x204080);

        Appearance appearance = new Appearance();
        appearance.setTexture(0, texture);
        appearance.setMaterial(material);
        appearance.setPolygonMode(polygons);
        appearance.setCompositingMode(compositing);
        appearance.setFog(fog);
        appearance.setLayer(-3);
        return appearance;
    }

    static AnimationTrack track(AnimationController controller, int property, int interpolation, int components) {
        KeyframeSequence sequence = new KeyframeSequence(4, components, interpolation);
        for (int i = 0; i < 4; i++) sequence.setKeyframe(i, i * 300, new float[] {i * 0.3f, 0.1f, 0.2f, 1});
        sequence.setValidRange(1, 3);
        sequence.setDuration(1300);
        sequence.setRepeatMode(KeyframeSequence.LOOP);
        AnimationTrack track = new AnimationTrack(sequence, property);
        track.setController(controller);
        return track;
    }

    /** Of an object and all that it refers to. Each call adds one to each table. */
    static int parameterCount(Object3D object) {
        Hashtable parameters = (Hashtable) object.getUserObject();
        if (parameters != null) parameters.put(new Object(), object);
        int count = parameters != null ? parameters.size() : 0;
        Object3D[] references = new Object3D[object.getReferences(null)];
        object.getReferences(references);
        for (int i = 0; i < references.length; i++) count += parameterCount(references[i]);
        return count;
    }
}
