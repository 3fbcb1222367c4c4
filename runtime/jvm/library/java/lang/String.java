package java.lang;

/** Text that never changes. */
public final class String {
    // The machine reads these two fields: see values.h.
    private char[] value;
    private int hash;

    public String(char[] characters, int offset, int count) {
        value = new char[count];
        System.arraycopy(characters, offset, value, 0, count);
    }

    public int length() { return value.length; }

    public char charAt(int index) { return value[index]; }

    public String toString() { return this; }
}
