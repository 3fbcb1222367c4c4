/** Prints the system properties that the attribute Keys names, with a space after each. */
public class ShowProperties extends Probe {
    protected void begin() {
        String keys = getAppProperty("Keys") + " ";
        for (int start = 0, end; (end = keys.indexOf(' ', start)) >= 0; start = end + 1) {
            say(System.getProperty(keys.substring(start, end)));
        }
    }
}
