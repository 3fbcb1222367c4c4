import java.io.IOException;
import java.io.InputStream;

/** Prints the files that the attribute Files names, with a bar between them. */
public class ShowFiles extends Probe {
    protected void begin() throws IOException {
        String names = getAppProperty("Files") + "|";
        for (int start = 0, end; (end = names.indexOf('|', start)) >= 0; start = end + 1) {
            say(textOf(getClass().getResourceAsStream(names.substring(start, end))));
        }
    }

    static String textOf(InputStream file) throws IOException {
        if (file == null) return null;
        byte[] bytes = new byte[100];
        return new String(bytes, 0, file.read(bytes));
    }
}
