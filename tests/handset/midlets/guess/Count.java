/** Prints how many milliseconds a sum takes. */
public class Count extends Probe {
    private int sum;

    protected void begin() {
        long start = System.currentTimeMillis();
        for (int i = 0; i < 1000000; i++) sum += i;
        say(System.currentTimeMillis() - start);
    }
}
