import javax.microedition.lcdui.game.GameCanvas;

/** Sleeps for what is left of 10 ms, which is less than a frame takes. */
public class RestOfFrame extends Probe {
    void rest(long milliseconds) { sleep(milliseconds); }

    protected void begin() {
        GameCanvas canvas = new GameCanvas(false) {};
        show(canvas);
        try {
            for (int i = 0; i < 5; i++) {
                long start = System.currentTimeMillis();
                canvas.flushGraphics();
                rest(10 - (System.currentTimeMillis() - start));
            }
            say("played");
        } catch (IllegalArgumentException error) {
            say(nameOf(error));
        }
    }
}
