import javax.microedition.lcdui.Image;
import javax.microedition.midlet.MIDlet;

/** Runs the cases that conformance.py generates. A case ends at its first wrong step. */
public abstract class Vectors extends MIDlet {
    private static final String LETTERS = "kwrgbcmy.x";
    private static final int[] COLOURS = {
        0xFF000000, 0xFFFFFFFF, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF,
        0xFF00FFFF, 0xFFFF00FF, 0xFFFFFF00, 0x00000000, 0x00FF00FF,
    };

    /** An Error, so that no step takes it for the exception that it expects. */
    static class Failure extends Error {
        Failure(String message) { super(message); }
    }

    /** The number of the step that is running. */
    static int step;

    abstract String[] names();

    abstract void runCase(int index) throws Exception;

    protected void startApp() {
        String[] names = names();
        int failed = 0;
        for (int i = 0; i < names.length; i++) {
            try {
                runCase(i);
            } catch (Throwable error) {
                System.out.println(names[i] + ", step " + step + ": " + error);
                failed++;
            }
        }
        System.out.println((names.length - failed) + " passed, " + failed + " failed");
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    static int[] argb(String letters) {
        int[] pixels = new int[letters.length()];
        for (int i = 0; i < pixels.length; i++) pixels[i] = COLOURS[LETTERS.indexOf(letters.charAt(i))];
        return pixels;
    }

    static void expect(int actual, int expected) {
        if (actual != expected) throw new Failure("got " + actual + ", not " + expected);
    }

    static void expect(boolean actual, boolean expected) {
        if (actual != expected) throw new Failure("got " + actual);
    }

    static void expect(Object actual, Object expected) {
        if (actual != expected) throw new Failure("got another object");
    }

    static void missedException() { throw new Failure("nothing was thrown"); }

    static void expectPixels(Image image, int width, int height, String letters) {
        expect(image.getWidth(), width);
        expect(image.getHeight(), height);
        int[] expected = argb(letters);
        int[] actual = new int[expected.length];
        image.getRGB(actual, 0, width, 0, 0, width, height);
        for (int i = 0; i < actual.length; i++) {
            if (actual[i] >>> 24 == 0 ? expected[i] != 0 : actual[i] != expected[i]) {
                throw new Failure("pixel " + i + " is " + Integer.toHexString(actual[i]));
            }
        }
    }
}
