/** Inherits startApp, and makes another object of its own class. */
public class SecondMidlet extends Probe {
    private static int count;
    private final int number = ++count;

    protected void begin() {
        say("started " + number);
        say("made " + new SecondMidlet().number);
    }

    protected void destroyApp(boolean unconditional) {
        say("destroyed " + number);
    }
}
