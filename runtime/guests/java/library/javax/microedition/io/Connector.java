package javax.microedition.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Opens what a URL names. Only "resource:", a file of the suite, and "sms:" can be opened: the phone
 * has no signal and no file system.
 */
public class Connector {
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int READ_WRITE = 3;

    private static final String NETWORK_SCHEMES = ":http:https:socket:ssl:datagram:mms:cbs:";

    private Connector() {}

    public static Connection open(String url) throws IOException { return open(url, READ_WRITE); }

    public static Connection open(String url, int mode) throws IOException {
        return open(url, mode, false);
    }

    public static Connection open(String url, int mode, boolean timeouts) throws IOException {
        if (mode < READ || mode > READ_WRITE) throw new IllegalArgumentException("no mode " + mode);
        int colon = url == null ? -1 : url.indexOf(':');
        if (colon < 1) throw new IllegalArgumentException("not a URL: " + url);

        String scheme = url.substring(0, colon).toLowerCase();
        if (scheme.equals("resource")) {
            if (mode == WRITE) throw new IOException("a resource cannot be written: " + url);
            return new ResourceConnection(url.substring(colon + 1));
        }
        if (scheme.equals("sms")) return new SmsConnection(url);
        if (NETWORK_SCHEMES.indexOf(':' + scheme + ':') >= 0) {
            noteNoNetwork();
            throw new IOException("no signal: cannot reach " + url);
        }
        if (scheme.startsWith("bt")) noteRadioOff();
        throw new ConnectionNotFoundException("the phone cannot open " + scheme + ": URLs");
    }

    public static InputStream openInputStream(String url) throws IOException {
        Connection connection = open(url, READ);
        if (!(connection instanceof InputConnection)) throw hasNoStream(url);
        return ((InputConnection) connection).openInputStream();
    }

    public static DataInputStream openDataInputStream(String url) throws IOException {
        return new DataInputStream(openInputStream(url));
    }

    public static OutputStream openOutputStream(String url) throws IOException {
        Connection connection = open(url, WRITE);
        if (!(connection instanceof OutputConnection)) throw hasNoStream(url);
        return ((OutputConnection) connection).openOutputStream();
    }

    public static DataOutputStream openDataOutputStream(String url) throws IOException {
        return new DataOutputStream(openOutputStream(url));
    }

    private static IllegalArgumentException hasNoStream(String url) {
        return new IllegalArgumentException(url + " has no such stream");
    }

    private static native void noteNoNetwork();
    private static native void noteRadioOff();
}
