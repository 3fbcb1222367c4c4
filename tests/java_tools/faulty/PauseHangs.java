/** Waits in pauseApp for a thread that it has not told to stop. */
public class PauseHangs extends Game {
  protected void pauseApp() {
    Thread running = thread;
    if (repaired) super.pauseApp();
    try {
      running.join();
    } catch (InterruptedException e) {
      throw new RuntimeException("interrupted");
    }
  }
}
