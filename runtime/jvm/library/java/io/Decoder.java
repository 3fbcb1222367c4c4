package java.io;

/** Turns a stream's bytes into characters, a buffer at a time. */
final class Decoder {
    static final int CAPACITY = 1024;

    // The native reads and writes these three fields: see encodings.cpp.
    private String encoding;  // Null for the phone's own.
    private final byte[] bytes = new byte[CAPACITY];
    private int count;  // The bytes that wait for the rest of their character.

    Decoder(String encoding) { this.encoding = encoding; }

    Decoder(Decoder other) {
        encoding = other.encoding;
        count = other.count;
        System.arraycopy(other.bytes, 0, bytes, 0, count);
    }

    /** Returns the name, if there is such an encoding. */
    static native String checkEncoding(String name) throws UnsupportedEncodingException;

    /** Returns at least one character, or null at the end. */
    char[] readFrom(InputStream in) throws IOException {
        while (true) {
            int room = CAPACITY - count;
            int taken = in.read(bytes, count, room);
            if (taken > room) throw new IOException("the stream gave more than it was asked for");
            if (taken > 0) count += taken;
            char[] characters = decode(taken < 0);
            if (characters.length > 0) return characters;
            if (taken < 0) return null;
        }
    }

    private native char[] decode(boolean atEnd);
}
