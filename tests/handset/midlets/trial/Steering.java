import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

abstract class Steered extends Stage {
  protected int x = 100;

  protected void draw(Graphics g) {
    clear(g);
    g.fillRect(x, 50, 8, 8);
  }
}

class ByDigits extends Steered {
  public ByDigits() {}

  protected void press(int key) {
    if (key == Canvas.KEY_NUM4)
      x--;
    if (key == Canvas.KEY_NUM6)
      x++;
  }
}

/** Its code compares with no key's code. */
class ByDigitsInTable extends Steered {
  public ByDigitsInTable() {}

  protected void press(int key) { x += "4 6".indexOf(key) + 1; }
}

/** Only its title knows game actions. */
class ByDigitsAfterTitle extends Steered {
  private boolean isPlaying;

  public ByDigitsAfterTitle() {}

  protected void press(int key) {
    if (!isPlaying)
      isPlaying = canvas.getGameAction(key) == Canvas.FIRE;
    else if (key == Canvas.KEY_NUM4)
      x--;
    else if (key == Canvas.KEY_NUM6)
      x++;
  }
}

class ByActions extends Steered {
  public ByActions() {}

  protected void press(int key) {
    if (canvas.getGameAction(key) == Canvas.LEFT || key == Canvas.KEY_NUM4)
      x--;
    if (canvas.getGameAction(key) == Canvas.RIGHT || key == Canvas.KEY_NUM6)
      x++;
  }
}

/** Its code seems to compare only with digits. */
class ByNegatedArrows extends Steered {
  public ByNegatedArrows() {}

  protected void press(int key) {
    if (-key == 3 || key == Canvas.KEY_NUM4)
      x--;
    if (-key == 4 || key == Canvas.KEY_NUM6)
      x++;
  }
}

class ShowTouch extends Probe {
  public ShowTouch() {}

  protected void begin() {
    Canvas canvas = new Canvas() {
      protected void paint(Graphics g) {}

      protected void pointerPressed(int x, int y) {
        say("touched");
      }
    };
    show(canvas);
    say("" + canvas.hasPointerEvents());
  }
}

class ShowSoftKeys extends Steered {
  public ShowSoftKeys() {}

  protected void prepare() {
    canvas.addCommand(
        new javax.microedition.lcdui.Command(" ", javax.microedition.lcdui.Command.OK, 1));
  }

  protected void press(int key) {
    if (key == -6 || key == -7)
      say(key);
  }
}
