public class ShowMode extends Probe {
    protected void begin() {
        say(getAppProperty("Mode"));
        say(getAppProperty("MIDlet-Name"));
    }
}
