import javax.microedition.lcdui.Canvas;

public class Interrupted extends Probe {
    private final Canvas canvas = new KeyLog() {
        protected void showNotify() { say("show"); }
        protected void hideNotify() { say("hide"); }
    };

    protected void startApp() {
        say("startApp");
        super.startApp();
    }

    protected void begin() { show(canvas); }

    protected void pauseApp() { say("pauseApp"); }
}
