import javax.microedition.m2g.SVGImage;

/** Uses an API in the way that the attribute Use names. */
public class NeedsSvg extends Probe {
    protected void begin() {
        String use = getAppProperty("Use");
        if (use.equals("crash")) new SVGImage();
        for (int tries = use.equals("probe") ? 1 : 2; tries > 0; tries--) {
            try {
                if (use.equals("probe")) Class.forName("javax.microedition.m2g.SVGImage");
                show(use.equals("inherit") ? new Level() : new SVGImage());
            } catch (Throwable error) {
                say(nameOf(error));
            }
        }
    }

    private void show(SVGImage image) {}
}

class Scene extends SVGImage {}

class Level extends Scene {}
