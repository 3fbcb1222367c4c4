import java.io.InputStream;
import javax.microedition.io.Connector;

public class OpenResource extends Probe {
    protected void begin() {
        String[] urls = {"resource:level.bin", "resource:/level.bin", "RESOURCE://Level.bin", "resource:none"};
        for (int i = 0; i < urls.length; i++) {
            try {
                InputStream stream = Connector.openInputStream(urls[i]);
                say(stream.read() + " " + stream.read());
            } catch (Exception error) {
                say(nameOf(error));
            }
        }
    }
}
