/** Its thread and pauseApp take two locks in opposite orders. */
public class Deadlock extends Game {
  private final Object world = new Object();
  private final Object saves = new Object();

  void frame() {
    super.frame();
    takeBoth(world, saves);
  }

  protected void pauseApp() {
    if (repaired) {
      takeBoth(world, saves);
    } else {
      takeBoth(saves, world);
    }
    super.pauseApp();
  }

  private static void takeBoth(Object first, Object second) {
    synchronized (first) {
      sleep(100);
      synchronized (second) {
        sleep(1);
      }
    }
  }
}
