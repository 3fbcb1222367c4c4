/** Draws on while paused. Its twin only polls a flag. */
public class BusyPause extends Game {
  private volatile boolean paused;

  protected void startApp() {
    paused = false;
    if (thread == null) super.startApp();
  }

  protected void pauseApp() {
    paused = true;
  }

  void frame() {
    if (!(paused && repaired)) super.frame();
  }
}
