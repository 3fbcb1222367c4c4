import javax.microedition.lcdui.Display;

/** Asks for the display with no MIDlet. */
public class DisplayOfNobody extends Probe {
    protected void begin() {
        try {
            say("same " + (Display.getDisplay(null) == Display.getDisplay(this)));
        } catch (NullPointerException error) {
            say(nameOf(error));
        }
    }
}
