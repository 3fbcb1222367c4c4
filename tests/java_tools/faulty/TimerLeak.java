import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.midlet.MIDletStateChangeException;

/** Schedules another task at each start. */
public class TimerLeak extends Game {
  private final Timer timer = new Timer();
  private TimerTask task;

  protected void startApp() {
    task = new TimerTask() {
      public void run() {}
    };
    timer.schedule(task, 100, 100);
    super.startApp();
  }

  protected void pauseApp() {
    super.pauseApp();
    if (repaired) task.cancel();
  }

  protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {
    super.destroyApp(unconditional);
    timer.cancel();
  }
}
