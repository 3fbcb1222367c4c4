import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.midlet.MIDletStateChangeException;

/** Beeps on while paused. */
public class NoisyPause extends Game {
  private Timer timer;
  private volatile boolean paused;

  protected void startApp() {
    super.startApp();
    paused = false;
    if (timer != null) return;
    timer = new Timer();
    timer.schedule(new TimerTask() {
      public void run() {
        if (!(paused && repaired)) beep();
      }
    }, 0, 400);
  }

  private static void beep() {
    try {
      Manager.playTone(69, 50, 50);
    } catch (MediaException e) {
      throw new RuntimeException(e.toString());
    }
  }

  protected void pauseApp() {
    super.pauseApp();
    paused = true;
  }

  protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {
    super.destroyApp(unconditional);
    timer.cancel();
  }
}
