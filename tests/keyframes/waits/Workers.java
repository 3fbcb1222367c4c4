import java.io.*;
import java.lang.ref.WeakReference;
import java.util.*;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.game.GameCanvas;

/** One thread for each way of waiting. */
class Workers implements Runnable {
    private static final String[] NAMES = {"sleep", "yield", "wait", "notify", "timedWait", "block", "method", "static",
        "join", "compute", "subroutine", "spin", "clock", "flush", "interrupted", "garbage", "stream"};

    private static final Object bell = new Object();
    private static final Workers shared = new Workers("shared");
    private static boolean isOpen;
    private static Thread victim;
    private static Buffer buffer;

    private final String name;
    private int count;
    private WeakReference weak = new WeakReference(null);
    private Throwable caught;
    private final Hashtable table = new Hashtable();
    private final DataInputStream in = new DataInputStream(new ByteArrayInputStream(new byte[300]));

    private Workers(String name) { this.name = name; }

    static void startAll(Display display) {
        display.setCurrent(buffer = new Buffer());
        for (int i = 0; i < NAMES.length; i++) {
            Thread thread = new Thread(new Workers(NAMES[i]), NAMES[i]);
            if (NAMES[i].equals("interrupted")) victim = thread;
            thread.start();
        }
        final Workers timed = new Workers("timer");
        new Timer().scheduleAtFixedRate(new TimerTask() {
            public void run() {
                sleep(13);
                victim.interrupt();
                isOpen = true;
                timed.report();
            }
        }, 5, 90);
    }

    static void sleep(int milliseconds) {
        try {
            Thread.sleep(milliseconds);
        } catch (InterruptedException error) {
            throw new RuntimeException("interrupted");
        }
    }

    public void run() {
        try {
            while (true) {
                step();
                report();
            }
        } catch (Exception error) {
            throw new RuntimeException(error.toString());
        }
    }

    private void report() { System.out.println(name + " " + ++count); }

    // What depends on how the phone times and charges things.
    private static void note(String text) { System.out.println("# " + text); }

    private void step() throws Exception {
        if (name.equals("sleep")) sleep(23);
        if (name.equals("yield"))
            for (int i = 0; i < 5; i++) Thread.yield();
        if (name.equals("wait")) synchronized (bell) {
                synchronized (bell) { bell.wait(); }
            }
        if (name.equals("notify")) ring();
        if (name.equals("timedWait")) synchronized (bell) {
                bell.wait(9, 500);
            }
        if (name.equals("block")) synchronized (shared) {
                synchronized (Workers.class) { sleep(6); }
            }
        if (name.equals("method")) shared.hold();
        if (name.equals("static")) holdClass();
        if (name.equals("join")) join();
        if (name.equals("compute")) note("sum " + (count * 3L + (1.5f + compute(count, 1L << 40, 0.25))));
        if (name.equals("subroutine")) subroutine();
        if (name.equals("spin"))
            for (isOpen = false; !isOpen;) {
            }
        if (name.equals("clock"))
            for (long end = System.currentTimeMillis() + 40; System.currentTimeMillis() < end;) {
            }
        if (name.equals("flush")) buffer.draw(count);
        if (name.equals("interrupted")) awaitInterrupt();
        if (name.equals("garbage")) litter();
        if (name.equals("stream")) sleep(30 + in.read() + in.available() % 3);
    }

    private static void ring() {
        sleep(31);
        synchronized (bell) {
            bell.notifyAll();
            sleep(12);
        }
    }

    private synchronized void hold() { sleep(8); }

    private static synchronized void holdClass() { sleep(5); }

    private static void join() throws InterruptedException {
        Thread child = new Thread() {
            public void run() { Workers.sleep(17); }
        };
        child.start();
        child.join();
    }

    private static double compute(int seed, long wide, double real) {
        int[] values = new int[50];
        for (int round = 0; round < 400; round++) {
            for (int i = 0; i < values.length; i++) values[i] += seed * i ^ (int) wide;
            int state = 0;
            do {
                switch (state++) {
                    case 0: wide = wide * 31 + square(values[round % 50]); continue;
                    case 1: real += wide % 7; continue;
                    default: break;
                }
            } while (state < 20);
        }
        return real;
    }

    private static int square(int value) { return value * value; }

    private void subroutine() {
        try {
            if (count % 2 == 0) return;
            if (count % 3 == 0) throw new IllegalStateException();
        } catch (IllegalStateException error) {
            if (caught != null) caught.printStackTrace();
            caught = error;
        } finally {
            sleep(19);
        }
    }

    private static void awaitInterrupt() {
        try {
            Thread.sleep(100000);
        } catch (InterruptedException expected) {
            note("woken");
        }
    }

    private void litter() {
        for (int i = 0; i < 40; i++) table.put(("key" + (count * 7 + i) % 30).intern(), new byte[i * 2]);
        int length = new byte[100000].length;
        if (weak.get() == null) weak = new WeakReference(new Object());
        note(Runtime.getRuntime().freeMemory() + " " + weak.get().hashCode() + " " + length);
        if (count % 9 == 0) System.gc();
        sleep(15);
    }

    private static final class Buffer extends GameCanvas {
        Buffer() { super(true); }

        void draw(int count) {
            getGraphics().fillRect(count % getWidth(), getKeyStates() % 7, 1, count % getHeight());
            flushGraphics();
        }
    }
}
