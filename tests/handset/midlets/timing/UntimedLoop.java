import javax.microedition.lcdui.game.GameCanvas;

/** Plays for a second with no timer, and prints how many rounds that was. */
public class UntimedLoop extends Probe {
    protected void begin() {
        GameCanvas canvas = new GameCanvas(false) {};
        boolean flushes = getAppProperty("Way").equals("flush");
        show(canvas);
        sleep(100);
        int rounds = 0;
        for (long end = System.currentTimeMillis() + 1000; System.currentTimeMillis() < end; rounds++) {
            if (flushes) {
                canvas.flushGraphics();
            } else {
                canvas.repaint();
                canvas.serviceRepaints();
            }
        }
        say(rounds);
    }
}
