import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Holds objects of every API class, and keeps changing them. Its attribute Scene says which. */
public class Api extends MIDlet implements Runnable {
    interface Scene {
        void step(int count) throws Exception;
    }

    private static final java.util.Random random = new java.util.Random(1);
    private Scene scene;

    static int below(int limit) { return (random.nextInt() >>> 1) % limit; }

    /** Holds up a callback, so that events queue behind it. */
    static void dawdle() {
        try {
            Thread.sleep(40);
        } catch (InterruptedException e) {
            throw new Error(e.toString());
        }
    }

    /** Opaque, or else with clear margins and translucent pixels. */
    static Image picture(int width, int height, boolean opaque) {
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) pixels[i] = i % 8 < 2 ? 0 : 0xC0000000 | i * 0x1F3F7F;
        return Image.createRGBImage(pixels, width, height, !opaque);
    }

    protected void startApp() {
        if (scene != null) return;
        Display display = Display.getDisplay(this);
        String name = getAppProperty("Scene");
        try {
            if (name.equals("form")) scene = new Forms(display);
            if (name.equals("screens")) scene = new Screens(display);
            if (name.equals("layers")) scene = new Layers(display);
            if (name.equals("sounds")) scene = new Sounds();
            if (name.equals("stores")) scene = new Stores();
        } catch (Exception e) {
            throw new Error(e.toString());
        }
        new Thread(this).start();
    }

    public void run() {
        try {
            for (int count = 0;; count++) {
                scene.step(count);
                System.out.println("step " + count + " " + Runtime.getRuntime().freeMemory());
                if (count % 16 == 15) System.gc();
                Thread.sleep(170);
            }
        } catch (Exception e) {
            throw new Error(e.toString());
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
