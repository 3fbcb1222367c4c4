import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.ByteArrayInputStream;

/** Prints the characters of a resource as numbers, by way of a String and of a reader. */
public class DefaultEncoding extends Probe {
    protected void begin() throws Exception {
        InputStream in = getClass().getResourceAsStream("/text");
        byte[] bytes = new byte[in.available()];
        in.read(bytes);
        String text = new String(bytes);
        InputStreamReader reader = new InputStreamReader(new ByteArrayInputStream(bytes));
        for (int i = 0; i < text.length(); i++) say((int) text.charAt(i) + " " + reader.read());
        say(text.getBytes().length);
    }
}
