import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Graphics;

/** Prints its size when new, with a command and in full-screen mode, and stays in the attribute Mode. */
public class CanvasSizes extends Probe {
    protected void begin() {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {
                g.setColor(0xFF0000);
                g.fillRect(-50, -50, 999, 999);
            }
        };
        measure(canvas);
        canvas.addCommand(new Command("Quit", Command.EXIT, 1));
        measure(canvas);
        canvas.setFullScreenMode(true);
        measure(canvas);
        canvas.setFullScreenMode("full".equals(getAppProperty("Mode")));
        show(canvas);
    }

    private static void measure(Canvas canvas) { say(canvas.getWidth() + "x" + canvas.getHeight()); }
}
