import java.util.Vector;
import javax.microedition.lcdui.Image;

/** Keeps another image at each start. Its twin grows too, but only by being played. */
public class ImageLeak extends Game {
  private final Vector images = new Vector();
  private Object history;

  protected void startApp() {
    if (repaired) images.removeAllElements();
    images.addElement(Image.createImage(32, 32));
    super.startApp();
  }

  void frame() {
    super.frame();
    history = new Object[] {history};
  }
}
