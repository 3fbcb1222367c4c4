package java.util;

/** A time zone with no daylight saving. */
final class FixedZone extends TimeZone {
    static final TimeZone GMT = new FixedZone("GMT", 0);

    private final String id;
    private final int offset;

    private FixedZone(String id, int offset) {
        this.id = id;
        this.offset = offset;
    }

    static TimeZone named(String id) {
        if (id.equals("UTC")) return new FixedZone(id, 0);
        boolean isWest = id.startsWith("GMT-");
        if (!isWest && !id.startsWith("GMT+")) return GMT;

        // The offset is h, hh, hmm or hhmm, and a colon may come before the minutes.
        String digits = id.substring(4);
        int minutesAt = digits.length() > 2 ? digits.length() - 2 : digits.length();
        int hoursEnd = digits.startsWith(":", minutesAt - 1) ? minutesAt - 1 : minutesAt;
        int hours = numberIn(digits.substring(0, hoursEnd), 23);
        int minutes = hoursEnd == digits.length() ? 0 : numberIn(digits.substring(minutesAt), 59);
        if (hours < 0 || minutes < 0) return GMT;

        int offset = (hours * 60 + minutes) * 60000;
        String name = id.substring(0, 4) + Date.twoDigits(hours) + ':' + Date.twoDigits(minutes);
        return new FixedZone(name, isWest ? -offset : offset);
    }

    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int milliseconds) {
        if (era < 0 || era > 1 || month < Calendar.JANUARY || month > Calendar.DECEMBER
                || day < 1 || day > 31
                || dayOfWeek < Calendar.SUNDAY || dayOfWeek > Calendar.SATURDAY
                || milliseconds < 0 || milliseconds >= GregorianCalendar.DAY) {
            throw new IllegalArgumentException("there is no such date");
        }
        return offset;
    }

    public int getRawOffset() { return offset; }

    public boolean useDaylightTime() { return false; }

    public String getID() { return id; }

    public boolean equals(Object other) {
        return other instanceof FixedZone && ((FixedZone) other).id.equals(id);
    }

    public int hashCode() { return id.hashCode(); }

    /** Returns -1 unless the text is a number from 0 to the limit. */
    private static int numberIn(String text, int limit) {
        int number = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), 10);
            number = number * 10 + digit;
            if (digit < 0 || number > limit) return -1;
        }
        return text.length() == 0 ? -1 : number;
    }
}
