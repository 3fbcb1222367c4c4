import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

public class HiddenFlush extends Probe {
    private static class Board extends GameCanvas {
        Board() { super(false); }

        void fill(int colour) {
            Graphics g = getGraphics();
            g.setColor(colour);
            g.fillRect(0, 0, getWidth(), getHeight());
            flushGraphics();
        }
    }

    protected void begin() {
        Board front = new Board();
        Board back = new Board();
        show(front);
        front.fill(0x00FF00);
        sleep(100);
        back.fill(0xFF0000);
        sleep(400);
        show(back);
    }
}
