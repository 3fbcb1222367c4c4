import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** A game with one canvas, which it paints ten times a second. Attributes give its numbers. */
public abstract class Stage extends Probe implements Runnable {
  protected Canvas canvas;
  protected int frame;

  protected abstract void draw(Graphics g) throws Exception;

  protected void prepare() throws Exception {}

  protected void press(int key) {}

  protected void begin() throws Exception {
    canvas = new Canvas() {
      protected void paint(Graphics g) {
        try {
          draw(g);
        } catch (RuntimeException error) {
          throw error;
        } catch (Exception error) {
          throw new RuntimeException(error.toString());
        }
      }

      protected void keyPressed(int key) {
        press(key);
      }
    };
    prepare();
    show(canvas);
    new Thread(this).start();
  }

  public void run() {
    for (;; frame++) {
      canvas.repaint();
      sleep(100);
    }
  }

  protected int number(String attribute) { return Integer.parseInt(getAppProperty(attribute)); }

  protected void clear(Graphics g) {
    g.setColor(0x000040);
    g.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
    g.setColor(0xFFFFFF);
  }
}
