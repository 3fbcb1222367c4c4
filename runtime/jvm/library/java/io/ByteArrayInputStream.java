package java.io;

public class ByteArrayInputStream extends InputStream {
    public ByteArrayInputStream(byte[] bytes) {}
}
