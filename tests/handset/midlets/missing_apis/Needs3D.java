import javax.microedition.m3g.World;

/** Uses an API in the way that the attribute Use names. */
public class Needs3D extends Probe {
    protected void begin() {
        String use = getAppProperty("Use");
        if (use.equals("crash")) new World();
        for (int tries = use.equals("probe") ? 1 : 2; tries > 0; tries--) {
            try {
                if (use.equals("probe")) Class.forName("javax.microedition.m3g.World");
                show(use.equals("inherit") ? new Level() : new World());
            } catch (Throwable error) {
                say(nameOf(error));
            }
        }
    }

    private void show(World world) {}
}

class Scene extends World {}

class Level extends Scene {}
