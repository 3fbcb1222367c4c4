import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/**
 * The MIDlet: what the phone starts, pauses and ends.
 *
 * <pre>
 * GameScreen.java  the game loop, the soft keys and the status bar
 * World.java       the rules
 * maps/level1.tmx  the level: change it with `candybar map edit` or with Tiled
 * game_test.lua    what `candybar test` runs
 * </pre>
 */
public class Main extends MIDlet {
  private GameScreen screen;

  /** Runs at launch, and again after every pause. */
  protected void startApp() {
    if (screen == null) screen = new GameScreen(this);
    Display.getDisplay(this).setCurrent(screen);
  }

  protected void pauseApp() {
    screen.stop();
  }

  protected void destroyApp(boolean unconditional) {
    if (screen != null) screen.stop();
  }
}
