import javax.microedition.midlet.MIDletStateChangeException;

/** Starts another thread each time that it is shown. */
public class ShowThread extends Game {
  private Thread blinker;
  private volatile boolean destroyed;

  void shown() {
    if (repaired && blinker != null) return;
    blinker = new Thread() {
      public void run() {
        while (!destroyed) Game.sleep(100);
      }
    };
    blinker.start();
  }

  protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {
    super.destroyApp(unconditional);
    destroyed = true;
  }
}
