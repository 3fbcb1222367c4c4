public class UnknownCode extends Probe {
    protected void begin() {
        try {
            say(new KeyLog().getGameAction(0));
        } catch (IllegalArgumentException error) {
            say(nameOf(error));
        }
    }
}
