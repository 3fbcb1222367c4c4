import javax.microedition.lcdui.*;
import javax.microedition.media.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/**
 * Keeps threads in every kind of wait. The attribute Scene says where. Each loop prints its name
 * and a count, so that a reader of the output can tell that it has gone on from where it was.
 */
public class Waits extends MIDlet implements CommandListener, PlayerListener, Runnable {
    private final String scene = getAppProperty("Scene");
    private final Display display = Display.getDisplay(this);
    private final Canvas canvas = new Board();
    private int paints;

    public Waits() {
        if (scene.equals("constructor")) loop();
    }

    protected void startApp() {
        if (display.getCurrent() != null) return;
        if (scene.equals("list")) {
            List list = new List("List", List.IMPLICIT, new String[] {"one", "two"}, null);
            list.setCommandListener(this);
            display.setCurrent(list);
            return;
        }
        if (scene.equals("command")) {
            canvas.addCommand(new Command("Go", Command.OK, 1));
            canvas.setCommandListener(this);
        }
        display.setCurrent(canvas);
        if (scene.equals("threads")) Workers.startAll(display);
        if (scene.equals("serial")) display.callSerially(this);
        if (scene.equals("service")) new Thread(this).start();
        if (scene.equals("listener")) play();
        if (scene.equals("startApp")) loop();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public void commandAction(Command command, Displayable screen) { loop(); }

    public void playerUpdate(Player player, String event, Object data) { loop(); }

    public void run() { loop(); }

    private void play() {
        try {
            Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
            player.realize();
            ((javax.microedition.media.control.ToneControl) player.getControl("ToneControl"))
                .setSequence(new byte[] {-2, 1, 60, 16, 64, 16, 67, 32});
            player.setLoopCount(-1);
            player.addPlayerListener(this);
            player.start();
            RecordStore.openRecordStore("scores", true).addRecord(new byte[] {1, 2, 3}, 0, 3);
        } catch (Exception error) {
            throw new RuntimeException(error.toString());
        }
    }

    private void loop() {
        for (int count = 1;; count++) {
            System.out.println(scene + " " + count);
            canvas.repaint();
            canvas.serviceRepaints();
            Workers.sleep(7);
        }
    }

    private final class Board extends Canvas {
        protected void paint(Graphics g) {
            g.setColor(++paints * 0x010305);
            g.fillRect(0, 0, getWidth(), getHeight());
            if (scene.equals("service")) Workers.sleep(11);
            if (scene.equals("paint")) loop();
            g.setColor(0xFFFFFF);
            g.drawLine(0, 0, paints % getWidth(), getHeight());
        }

        protected void showNotify() {
            if (scene.equals("showNotify")) loop();
        }

        protected void keyPressed(int keyCode) {
            if (scene.equals("key")) loop();
        }
    }
}
