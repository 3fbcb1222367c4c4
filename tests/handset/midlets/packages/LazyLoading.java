public class LazyLoading extends Probe {
    protected void begin() {
        say("started");
        try {
            new Unused();
        } catch (Error error) {
            say(nameOf(error));
        }
    }
}

class Unused {}
