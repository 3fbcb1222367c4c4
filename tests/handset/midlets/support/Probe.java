import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.midlet.MIDlet;

/** A MIDlet that does one thing when it is first started. */
public abstract class Probe extends MIDlet {
    private boolean started;

    protected abstract void begin() throws Exception;

    protected void startApp() {
        if (started) return;
        started = true;
        try {
            begin();
        } catch (RuntimeException error) {
            throw error;
        } catch (Exception error) {
            throw new RuntimeException(error.toString());
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    protected void show(Displayable screen) {
        Display.getDisplay(this).setCurrent(screen);
    }

    public static void say(Object line) {
        System.out.println(line);
    }

    public static void say(long number) {
        System.out.println(number);
    }

    /** As "NullPointerException". */
    public static String nameOf(Throwable error) {
        String name = error.getClass().getName();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public static void sleep(long milliseconds) {
        try {
            Thread.sleep(milliseconds);
        } catch (InterruptedException error) {
            throw new RuntimeException(error.toString());
        }
    }
}
