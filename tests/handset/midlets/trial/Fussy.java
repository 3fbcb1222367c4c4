import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/**
 * Plays only on a phone that suits it, and otherwise says so in words that Candybar does not know.
 */
abstract class Fussy extends Stage {
  protected abstract boolean isSuited();

  protected void prepare() { say(isSuited() ? "playing" : "refusing"); }

  protected void draw(Graphics g) {
    clear(g);
    g.drawString(isSuited() ? "Frame " + frame : "Niestety", 0, 0, 0);
  }
}

class Expires extends Fussy {
  public Expires() {}

  protected boolean isSuited() {
    return System.currentTimeMillis() < 1136073600000L; // 2006.
  }
}

class WantsSonyEricsson extends Fussy {
  public WantsSonyEricsson() {}

  protected boolean isSuited() {
    return System.getProperty("microedition.platform").startsWith("SonyEricsson");
  }
}

class WantsMemory extends Fussy {
  public WantsMemory() {}

  protected boolean isSuited() { return Runtime.getRuntime().totalMemory() > 4000000; }
}

class WantsPlainLocale extends Fussy {
  public WantsPlainLocale() {}

  protected boolean isSuited() {
    return getClass().getResourceAsStream("/" + System.getProperty("microedition.locale")) != null;
  }
}

class DrawsNull extends Fussy {
  public DrawsNull() {}

  protected boolean isSuited() { return true; }

  protected void draw(Graphics g) { g.drawImage(null, 0, 0, 0); }
}

class StartsOver extends MIDlet {
  public StartsOver() {}

  protected void startApp() {
    Probe.say("start");
    Display.getDisplay(this).setCurrent(new Form("Title"));
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}

class NeverRests extends Stage {
  public NeverRests() {}

  protected void draw(Graphics g) {
    for (int[] cells = new int[1000];; frame++) cells[frame % 1000] += frame;
  }
}
