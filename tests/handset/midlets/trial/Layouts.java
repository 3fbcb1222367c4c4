import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Clears only the area that it was made for, and lets a ball smear outside it. */
class Smears extends Stage {
  public Smears() {}

  protected void prepare() {
    if (getAppProperty("Command") != null)
      canvas.addCommand(new Command("Exit", Command.EXIT, 1));
  }

  protected void draw(Graphics g) {
    if (frame == 0)
      say(canvas.getWidth() + "x" + canvas.getHeight());
    g.fillRect(0, 0, number("Width"), number("Height"));
    g.setColor(0xFF0000);
    g.fillRect(frame * 7 % 230, frame * 5 % 300, 8, 8);
  }
}

/** Fits any screen, over a wallpaper that does not. */
class Wallpapered extends Stage {
  private Image wallpaper;

  public Wallpapered() {}

  protected void prepare() { wallpaper = Image.createImage(number("Width"), number("Height")); }

  protected void draw(Graphics g) {
    clear(g);
    g.drawImage(wallpaper, 0, 0, 0);
    g.setColor(0xFF0000);
    g.drawString(
        "Score " + frame, canvas.getWidth(), canvas.getHeight(), Graphics.RIGHT | Graphics.BOTTOM);
  }
}

/** Has its score in the far corner of its backdrop, wherever that is. */
class FixedToBackdrop extends Wallpapered {
  public FixedToBackdrop() {}

  protected void draw(Graphics g) {
    super.draw(g);
    g.drawString("Lives", number("Width"), number("Height"), Graphics.RIGHT | Graphics.BOTTOM);
    g.drawString("Level", number("Width"), 0, Graphics.RIGHT | Graphics.TOP);
  }
}

class WantsSmallScreen extends Stage {
  public WantsSmallScreen() {}

  protected void show(Displayable screen) {
    super.show(
        screen.getWidth() > 180 ? new Alert("Fehler", "Bildschirm zu gross", null, null) : screen);
  }

  protected void draw(Graphics g) {
    clear(g);
    g.fillRect(frame % 100, 0, 8, 8);
  }
}

/** Puts a panel in the rows that full-screen mode has gained. */
class MeasuresEarly extends Stage {
  private int height;

  public MeasuresEarly() {}

  protected void prepare() {
    height = canvas.getHeight();
    canvas.setFullScreenMode(true);
  }

  protected void draw(Graphics g) {
    g.fillRect(0, 0, canvas.getWidth(), height);
    g.setColor(0xFF0000);
    g.fillRect(0, height, canvas.getWidth(), number("Panel"));
  }
}

/** Puts a panel at the foot of the height that it had before it added a command. */
class MeasuresBeforeCommands extends Stage {
  private int height;

  public MeasuresBeforeCommands() {}

  protected void prepare() {
    height = canvas.getHeight();
    canvas.addCommand(new Command("Exit", Command.EXIT, 1));
  }

  protected void draw(Graphics g) {
    clear(g);
    g.setColor(0xFF0000);
    g.fillRect(0, height - 30, 50, 30);
  }
}

class HasCaption extends Smears {
  public HasCaption() {}

  protected void draw(Graphics g) {
    super.draw(g);
    g.drawString("Lives", 0, 150, Graphics.LEFT | Graphics.BOTTOM);
  }
}

class TightLines extends Stage {
  public TightLines() {}

  protected void draw(Graphics g) {
    clear(g);
    g.drawString("New game", 10, 10, 0);
    g.drawString("Options", 10, 10 + number("Step"), 0);
  }
}
