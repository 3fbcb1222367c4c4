import java.util.Calendar;

public class ShowDate extends Probe {
    protected void begin() {
        Calendar now = Calendar.getInstance();
        say(now.get(Calendar.YEAR) + "-" + (now.get(Calendar.MONTH) + 1) + "-" + now.get(Calendar.DAY_OF_MONTH));
    }
}
