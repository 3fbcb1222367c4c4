package java.lang;

/** What newer compilers join strings with. */
public final class StringBuilder {
    private char[] value = new char[16];
    private int count;

    public StringBuilder append(char character) {
        if (count == value.length) {
            char[] larger = new char[count * 2];
            System.arraycopy(value, 0, larger, 0, count);
            value = larger;
        }
        value[count++] = character;
        return this;
    }

    public StringBuilder append(String text) {
        if (text == null) text = "null";
        for (int i = 0; i < text.length(); i++) append(text.charAt(i));
        return this;
    }

    public StringBuilder append(Object object) {
        return append(object == null ? null : object.toString());
    }

    public StringBuilder append(int number) { return append((long) number); }

    public StringBuilder append(long number) {
        if (number < 0) append('-');
        if (number / 10 != 0) append(number < 0 ? -(number / 10) : number / 10);
        return append((char) ('0' + (number < 0 ? -(number % 10) : number % 10)));
    }

    public String toString() { return new String(value, 0, count); }
}
