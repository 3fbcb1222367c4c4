package deep;

import java.io.IOException;
import java.io.InputStream;
import javax.microedition.midlet.MIDlet;

/** Reads files from inside a package, and through a class of the library. */
public class Relative extends MIDlet {
    protected void startApp() {
        print(getClass().getResourceAsStream("a.txt"));
        print(getClass().getResourceAsStream("../a.txt"));
        print("".getClass().getResourceAsStream("/a.txt"));
        print(getClass().getResourceAsStream("Res/b.txt"));
    }

    private static void print(InputStream file) {
        try {
            byte[] bytes = new byte[100];
            System.out.println(new String(bytes, 0, file.read(bytes)));
        } catch (IOException error) {
            System.out.println(error);
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
