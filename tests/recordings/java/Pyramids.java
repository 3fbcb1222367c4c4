import javax.microedition.m3g.*;

/** Lit, textured and fogged pyramids that are animated, aligned and picked. */
class Pyramids extends Board {
    private final World world = new World();
    private final Camera camera = new Camera();
    private final RayIntersection hit = new RayIntersection();

    Pyramids() {
        VertexArray corners = new VertexArray(4, 3, 1);
        corners.set(0, 4, new byte[] {9, 9, 9, -9, 9, -9, -9, -9, 9, 9, -9, -9});
        VertexBuffer vertices = new VertexBuffer();
        vertices.setPositions(corners, 0.1f, null);
        vertices.setNormals(corners);
        vertices.setTexCoords(0, corners, 0.07f, null);
        Appearance look = new Appearance();
        look.setTexture(0, new Texture2D(new Image2D(Image2D.RGBA, sheet)));
        look.getTexture(0).setFiltering(Texture2D.FILTER_LINEAR, Texture2D.FILTER_LINEAR);
        look.setMaterial(new Material());
        look.getMaterial().setColor(Material.SPECULAR, 0xFFFFFF);
        look.getMaterial().setShininess(12);
        look.setFog(new Fog());
        look.getFog().setLinear(3, 14);
        look.setCompositingMode(new CompositingMode());
        look.getCompositingMode().setBlending(CompositingMode.ALPHA);

        KeyframeSequence turns = new KeyframeSequence(3, 4, KeyframeSequence.SQUAD);
        for (int i = 0; i < 3; i++) turns.setKeyframe(i, i * 9, new float[] {i, 1, i - 1, 2});
        turns.setDuration(30);
        AnimationTrack track = new AnimationTrack(turns, AnimationTrack.ORIENTATION);
        track.setController(new AnimationController());
        Mesh pyramid = new Mesh(vertices, new TriangleStripArray(new int[] {0, 1, 2, 3, 0, 1}, new int[] {6}), look);
        pyramid.addAnimationTrack(track);
        for (int i = 0; i < 6; i++) {
            Node copy = (Node) pyramid.duplicate();
            copy.setTranslation(i % 2 * 2 - 1, i / 2 - 1, -i);
            world.addChild(copy);
        }

        Light light = new Light();
        light.setMode(Light.OMNI);
        light.setTranslation(2, 3, 5);
        camera.setPerspective(50, 0.75f, 1, 20);
        camera.setTranslation(0, 0, 5);
        world.getChild(5).setAlignment(camera, Node.ORIGIN, null, Node.NONE);
        world.addChild(light);
        world.addChild(camera);
        world.setActiveCamera(camera);
    }

    void step(int n) {
        camera.translate(0.05f, 0, -0.15f);
        world.animate(n);
        world.align(null);
        Graphics3D g3d = Graphics3D.getInstance();
        g3d.bindTarget(g);
        g3d.setViewport(30, 20, 180, 240);
        g3d.render(world);
        g3d.releaseTarget();
        note(world.pick(-1, 0.4f, 0.6f, camera, hit) ? 1 : 0, (long) (hit.getDistance() * 0x1000000));
    }
}
