/** Takes a slot at each start, and has five. */
public class FifthPause extends Game {
  private final boolean[] slots = new boolean[5];
  private int taken;

  protected void startApp() {
    slots[taken++] = true;
    super.startApp();
  }

  protected void pauseApp() {
    super.pauseApp();
    if (repaired) taken--;
  }
}
