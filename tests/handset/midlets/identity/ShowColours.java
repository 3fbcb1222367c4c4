import javax.microedition.lcdui.Display;

/** Asks what games ask before they choose a palette. */
public class ShowColours extends Probe {
    protected void begin() {
        Display display = Display.getDisplay(this);
        say(display.isColor() + " " + display.numColors());
    }
}
