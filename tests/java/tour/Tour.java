import javax.microedition.midlet.MIDlet;

/** Uses each part of MIDP from Java. The screens then follow input.txt. */
public class Tour extends MIDlet {
    protected void startApp() {
        try {
            Pictures.check();
            Maps.check();
            Stores.check();
            Sounds.check();
            Widgets.check();
            Worlds.check();
            new Screens(this).showMenu();
        } catch (Exception error) {
            error.printStackTrace();
            throw new Error(error.toString());
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) { System.out.println("destroyApp " + unconditional); }
}
