/** Frees its level in pauseApp, and loads it only the first time. */
public class LostLevel extends Game {
  private boolean loaded;
  private String level;

  protected void startApp() {
    if (repaired || !loaded) level = "one";
    loaded = true;
    screen.setTitle(level.toUpperCase());
    super.startApp();
  }

  protected void pauseApp() {
    super.pauseApp();
    level = null;
  }
}
