public class PacedByCollector extends Probe {
    protected void begin() {
        long start = System.currentTimeMillis();
        for (int i = 0; i < 500; i++) System.gc();
        say(System.currentTimeMillis() - start);
    }
}
