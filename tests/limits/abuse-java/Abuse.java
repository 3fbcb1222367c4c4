import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import java.util.Timer;
import java.util.TimerTask;
import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.TiledLayer;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordListener;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Does the harm that the property `case` names, and prints how that ended. */
public class Abuse extends MIDlet {
    static final int MAX = Integer.MAX_VALUE;
    static final int MIN = Integer.MIN_VALUE;
    static boolean always = true;

    static class Idle extends TimerTask {
        public void run() {
            try {
                Thread.sleep(1000000);
            } catch (InterruptedException ignored) {
            }
        }
    }

    static class NeverReady {
        static {
            while (always) {}
        }
    }

    private String name;

    protected void startApp() {
        name = getAppProperty("case");
        String outcome = "done";
        try {
            loop();
            flood(new Vector());
            misuse();
        } catch (Throwable thrown) {
            outcome = thrown.getClass().getName();
        }
        System.out.println(outcome);
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) { System.out.println("destroyed"); }

    private boolean is(String candidate) { return name.equals(candidate); }

    private static int recurse() { return 1 + recurse(); }

    private void loop() throws Exception {
        if (is("initialiser")) new NeverReady();
        if (is("paint")) {
            Display.getDisplay(this).setCurrent(new Canvas() {
                protected void paint(Graphics g) {
                    while (always) {}
                }
            });
            new Idle().run();
        }
        while (is("catch")) {
            try {
                recurse();
            } catch (Throwable thrown) {
                while (always) {}
            }
        }
        while (is("finally")) {
            try {
                throw new Error();
            } finally {
                continue;
            }
        }
        Image image = Image.createImage(1000, 1000);
        Graphics g = image.getGraphics();
        int[] pixels = new int[1000 * 1000];
        RecordStore store = RecordStore.openRecordStore("busy", true);
        byte[] record = new byte[1000000];
        store.addRecord(null, 0, 0);
        while (is("arraycopy")) System.arraycopy(pixels, 1, pixels, 0, pixels.length - 1);
        while (is("fillRect")) g.fillRect(0, 0, MAX, MAX);
        while (is("fillArc")) g.fillArc(0, 0, 1000, 1000, 0, 359);
        while (is("drawRGB")) g.drawRGB(pixels, 0, 1000, 0, 0, 1000, 1000, true);
        while (is("getRGB")) image.getRGB(pixels, 0, 1000, 0, 0, 1000, 1000);
        while (is("createImage")) Image.createImage(4000, 4000);
        while (is("setRecord")) store.setRecord(1, record, 0, record.length);
        while (is("gc")) System.gc();
    }

    private void flood(Vector kept) throws Exception {
        while (is("arrays")) kept.addElement(new byte[1000000]);
        while (is("images")) kept.addElement(Image.createImage(1000, 1000));
        while (is("threads")) new Thread(new Idle()).start();
        while (is("timers")) new Timer().schedule(new Idle(), 1000000);
        if (is("serialCalls")) {
            kept.addElement(new byte[248 << 20]);
            for (Idle call = new Idle(); always;) Display.getDisplay(this).callSerially(call);
        }
        if (is("records")) {
            RecordStore store = RecordStore.openRecordStore("full", true);
            for (byte[] record = new byte[1000000]; always;) store.addRecord(record, 0, record.length);
        }
    }

    private void misuse() throws Exception {
        if (is("hugeArray")) System.out.println(new long[MAX].length);
        if (is("hugeImage")) Image.createImage(MAX, MAX);
        if (is("hugeLayer")) new TiledLayer(MAX, MAX, Image.createImage(1, 1), 1, 1);
        if (is("recursion")) recurse();
        if (is("listener")) echo();
        DirectGraphics nokia = DirectUtils.getDirectGraphics(Image.createImage(64, 64).getGraphics());
        if (is("widePolygon")) {
            int[] xs = {MIN, MAX, MAX, MIN, 5};
            int[] ys = {MIN, MIN, MAX, MAX, 5};
            nokia.fillPolygon(xs, 0, ys, 0, xs.length, 0x80FF0000);
            nokia.drawPolygon(xs, 0, ys, 0, xs.length, 0xFFFF0000);
        }
        if (is("longPolygon")) {
            int[] points = new int[1000000];
            nokia.fillPolygon(points, 0, points, 0, points.length, 0xFFFF0000);
        }
    }

    private static void echo() throws RecordStoreException {
        RecordStore store = RecordStore.openRecordStore("echo", true);
        store.addRecordListener(new RecordListener() {
            public void recordAdded(RecordStore source, int id) {
                try {
                    source.addRecord(null, 0, 0);
                } catch (RecordStoreException ignored) {
                }
            }

            public void recordChanged(RecordStore source, int id) {}

            public void recordDeleted(RecordStore source, int id) {}
        });
        store.addRecord(null, 0, 0);
    }
}
