/** Stops its thread by a flag, which a quick resume sets again before the thread has seen it. */
public class QuickResume extends Game {
  public void run() {
    while (repaired ? thread == Thread.currentThread() : thread != null) {
      frame();
      sleep(33);
    }
  }
}
