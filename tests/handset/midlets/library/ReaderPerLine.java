import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Reads a header with one reader for each line, and then the rest from the stream itself. */
public class ReaderPerLine extends Probe {
    protected void begin() throws IOException {
        InputStream in = getClass().getResourceAsStream("/level");
        String encoding = getAppProperty("Encoding");
        for (int line = 0; line < 2; line++) {
            Reader reader = new InputStreamReader(in, encoding);
            StringBuffer text = new StringBuffer();
            for (int next = reader.read(); next != '\n' && next >= 0; next = reader.read()) {
                text.append((char) next);
            }
            say(text);
        }
        char[] three = new char[3];
        say(new String(three, 0, new InputStreamReader(in, encoding).read(three)));
        say(in.read());
    }
}
