package java.lang;

/** An int as an object. */
public final class Integer {
    public static String toHexString(int value) {
        String last = "" + "0123456789abcdef".charAt(value & 15);
        return value >>> 4 == 0 ? last : toHexString(value >>> 4) + last;
    }
}
