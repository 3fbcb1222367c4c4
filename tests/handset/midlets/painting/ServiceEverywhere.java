import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;

public class ServiceEverywhere extends Probe {
    private class Board extends Canvas implements Runnable {
        protected void paint(Graphics g) {
            serviceRepaints();
            say("paint");
        }

        protected void keyPressed(int code) {
            refresh("key");
            Display.getDisplay(ServiceEverywhere.this).callSerially(this);
        }

        public void run() { refresh("serial"); }

        private void refresh(String from) {
            repaint();
            serviceRepaints();
            say(from);
        }
    }

    protected void begin() { show(new Board()); }
}
