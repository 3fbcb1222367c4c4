import java.util.Random;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/**
 * The source of climber.jar. LEFT and RIGHT move, and FIRE climbs a level, which is saved as one
 * more record. DOWN ends it. It reads level2.txt only on reaching that level.
 */
public class Climber extends MIDlet implements Runnable {
    static Climber app;

    private final Random random = new Random();
    private final GameCanvas canvas = new GameCanvas(false) {
        protected void keyPressed(int code) {
            if (getGameAction(code) == FIRE) climb();
            if (getGameAction(code) == DOWN) notifyDestroyed();
        }

        public void paint(Graphics g) {
            g.setColor(sky);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(color);
            g.fillRect(x, 60 - level, 8, 8);
        }
    };
    private int x = 30;
    private int level;
    private int color;
    private int sky = 0x000080;

    protected void startApp() {
        if (app != null) return;
        app = this;
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {
        addRecord("farewells");
        System.out.println("destroyed at level " + level);
    }

    public void run() {
        if (getAppProperty("In-Initialiser") != null) Initialiser.touch();
        loop();
    }

    void loop() {
        try {
            while (true) {
                int keys = canvas.getKeyStates();
                if ((keys & GameCanvas.LEFT_PRESSED) != 0) x--;
                if ((keys & GameCanvas.RIGHT_PRESSED) != 0) x++;
                color = random.nextInt();
                canvas.repaint();
                Thread.sleep(40);
            }
        } catch (InterruptedException e) {
            throw new RuntimeException();
        }
    }

    private void climb() {
        level = addRecord("levels");
        try {
            if (level == 2) sky = getClass().getResourceAsStream("/level2.txt").read() << 8;
        } catch (java.io.IOException e) {
            throw new RuntimeException();
        }
    }

    private int addRecord(String name) {
        try {
            RecordStore store = RecordStore.openRecordStore(name, true);
            int id = store.addRecord(new byte[] {(byte) x}, 0, 1);
            store.closeRecordStore();
            return id;
        } catch (Exception e) {
            throw new RuntimeException();
        }
    }

    /** No keyframe can be taken while a thread waits in here. */
    static class Initialiser {
        static { app.loop(); }

        static void touch() {}
    }
}
