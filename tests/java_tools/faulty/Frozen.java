/** Starts its thread only once. Its twin shows a still pause screen until FIRE. */
public class Frozen extends Game {
  private boolean started;
  private boolean resumed;

  protected void startApp() {
    resumed = started;
    started = true;
    if (repaired || !resumed) super.startApp();
  }

  void frame() {
    if ((screen.getKeyStates() & Screen.FIRE_PRESSED) != 0) resumed = false;
    if (!resumed) super.frame();
  }
}
