import javax.microedition.lcdui.game.GameCanvas;

/** Fire moves on to a second canvas, which then prints its key states. */
public class TwoScreens extends Probe {
    protected void begin() {
        final GameCanvas second = new GameCanvas(false) {
            protected void keyReleased(int code) { say("second: release " + code); }
            protected void showNotify() { say("second: states " + getKeyStates()); }
        };
        show(new KeyLog() {
            protected void keyPressed(int code) {
                super.keyPressed(code);
                if (getGameAction(code) == FIRE) show(second);
            }
        });
    }
}
