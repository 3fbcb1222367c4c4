package java.util;

/** An offset from GMT. The phone keeps GMT itself, so that a run is the same in every country. */
public abstract class TimeZone {
    public TimeZone() {}

    public static TimeZone getDefault() { return FixedZone.GMT; }

    /** Takes an available ID or an offset such as "GMT+05:30". Anything else gives GMT. */
    public static TimeZone getTimeZone(String id) { return FixedZone.named(id); }

    public static String[] getAvailableIDs() { return new String[] {"GMT", "UTC"}; }

    public abstract int getOffset(
            int era, int year, int month, int day, int dayOfWeek, int milliseconds);

    public abstract int getRawOffset();

    public abstract boolean useDaylightTime();

    public String getID() { return null; }
}
