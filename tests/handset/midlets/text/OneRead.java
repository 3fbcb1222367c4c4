import java.io.InputStream;

public class OneRead extends Probe {
    protected void begin() throws Exception {
        InputStream in = getClass().getResourceAsStream("/level");
        say(in.available());
        say(in.skip(100000));
        byte[] rest = new byte[in.available()];
        say(in.read(rest));
        say(rest[rest.length - 1] & 0xFF);
        say(in.read());
    }
}
