package java.util;

/** A moment, in milliseconds since 1970. */
public class Date {
    private long time;

    public Date(long time) { this.time = time; }

    public long getTime() { return time; }
}
