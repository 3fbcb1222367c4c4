/** Waits for another thread by spinning on a plain field, and prints what 50 yields take. */
public class Spinners extends Probe implements Runnable {
    private boolean loaded;

    protected void begin() {
        new Thread(this).start();
        while (!loaded) {}
        say("loaded");
        long start = System.currentTimeMillis();
        for (int i = 0; i < 50; i++) Thread.yield();
        say(System.currentTimeMillis() - start);
    }

    public void run() {
        sleep(10);
        loaded = true;
    }
}
