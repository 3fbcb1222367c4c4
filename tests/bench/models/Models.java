import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.m3g.Loader;
import javax.microedition.m3g.Object3D;
import javax.microedition.midlet.MIDlet;

/** Loads or animates the resource Model, as Work says: Warmup times, and then Count times between two marks. */
public final class Models extends MIDlet implements Runnable {
    private byte[] file;
    private Object3D[] roots;

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public void run() {
        try {
            file = read(getAppProperty("Model"));
            roots = Loader.load(file, 0);
            work(Integer.parseInt(getAppProperty("Warmup")));
            System.out.println("BENCH START");
            work(Integer.parseInt(getAppProperty("Count")));
            System.out.println("BENCH END");
        } catch (IOException error) {
            error.printStackTrace();
        } finally {
            notifyDestroyed();
        }
    }

    private void work(int count) throws IOException {
        boolean loads = getAppProperty("Work").equals("load");
        for (int i = 0; i < count; i++) {
            if (loads) {
                roots = Loader.load(file, 0);
            } else {
                // Many animations end, so the time stays within their first two seconds.
                for (int root = 0; root < roots.length; root++) roots[root].animate(33 * i % 2000);
            }
        }
    }

    private byte[] read(String name) throws IOException {
        InputStream in = getClass().getResourceAsStream(name);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] buffer = new byte[4096];
        for (int length; (length = in.read(buffer)) > 0;) out.write(buffer, 0, length);
        return out.toByteArray();
    }
}
