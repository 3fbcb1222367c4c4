import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** Plays the scene that the property Scene names. */
public class Scenes extends MIDlet {
    private boolean started;

    protected void startApp() {
        if (started) return;
        started = true;
        Display display = Display.getDisplay(this);
        String scene = getAppProperty("Scene");
        if (scene.equals("screens")) new Screens(display);
        if (scene.equals("timing")) new Timing(display).play(display, 40);
        if (scene.equals("drawing")) new Drawing().play(display, 24);
        if (scene.equals("sprites")) new Sprites().play(display, 24);
        if (scene.equals("pyramids")) new Pyramids().play(display, 24);
        if (scene.equals("keys")) new Keys().play(display, 30);
        if (scene.equals("stores")) new Stores().play(display, 12);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
