import com.nokia.mid.ui.DirectUtils;
import javax.microedition.lcdui.Image;

public class ShowPixelFormat extends Probe {
    protected void begin() {
        say(DirectUtils.getDirectGraphics(Image.createImage(1, 1).getGraphics()).getNativePixelFormat());
    }
}
