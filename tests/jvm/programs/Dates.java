import java.util.Calendar;
import java.util.Date;
import java.util.Random;
import java.util.TimeZone;

/** Calendar in both directions, with fields out of range, and time zones. */
public class Dates {
    static final Random random = new Random(4);

    static final int[] FIELDS = {
        Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.AM_PM, Calendar.HOUR,
        Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND,
    };

    static final String[] ZONES = {
        "GMT", "UTC", "GMT+3", "GMT-11", "GMT+530", "GMT-0945", "GMT+5:45", "GMT-03:30",
        "GMT+24", "GMT+1:5", "GMT+", "GMT+1x", "Nowhere",
    };

    static void show(Calendar calendar) {
        StringBuffer line = new StringBuffer().append(calendar.getTime().getTime());
        for (int i = 0; i < FIELDS.length; i++) line.append(' ').append(calendar.get(FIELDS[i]));
        System.out.println(line.append(' ').append(calendar.get(Calendar.DAY_OF_WEEK)));
    }

    static Calendar at(long time, String zone) {
        Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone(zone));
        calendar.setTime(new Date(time));
        return calendar;
    }

    static void moments() {
        long[] edges = {
            0, -1, 951782400000L, 4107542400000L, -12219292800000L, -12219292800001L,
            -62135769600001L, Long.MAX_VALUE, Long.MIN_VALUE,
        };
        for (int i = 0; i < edges.length; i++) show(at(edges[i], "GMT"));
        for (int i = 0; i < 150; i++) {
            show(at(random.nextLong() >> 15 + random.nextInt(12), ZONES[i % 8]));
        }
    }

    static void changes() {
        for (int i = 0; i < 200; i++) {
            Calendar calendar = at(random.nextLong() >> 22, ZONES[i % 8]);
            for (int count = random.nextInt(4); count >= 0; count--) {
                int field = FIELDS[random.nextInt(FIELDS.length)];
                int value = random.nextInt(100) - 30;
                calendar.set(field, field == Calendar.YEAR ? 1900 + value * 4 : value);
            }
            if (i % 5 == 0) calendar.setTimeZone(TimeZone.getTimeZone("GMT+2"));
            show(calendar);
        }
    }

    static void zones() {
        for (int i = 0; i < ZONES.length; i++) {
            TimeZone zone = TimeZone.getTimeZone(ZONES[i]);
            System.out.println(zone.getID() + " " + zone.getRawOffset() + " "
                    + zone.getOffset(1, 2000, 0, 1, Calendar.SATURDAY, 0) + zone.useDaylightTime());
        }
    }

    public static void main(String[] arguments) {
        moments();
        changes();
        zones();
        Calendar early = at(1, "GMT");
        Calendar late = at(2, "GMT");
        System.out.println(early.before(late) + " " + early.after(late) + " " + late.after(early));
        System.out.println(early.equals(at(1, "GMT")) + " " + early.equals(at(1, "GMT+1")));
        System.out.println(new Date(1L << 40).hashCode() + " " + new Date(5).equals(new Date(5)));
    }
}
