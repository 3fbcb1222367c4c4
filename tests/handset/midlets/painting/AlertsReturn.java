import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Form;

public class AlertsReturn extends Probe {
    protected void begin() {
        Display display = Display.getDisplay(this);
        show(new Form("menu"));
        show(null);
        say(display.getCurrent().getTitle());
        alert("timed", 100);
        sleep(300);
        say(display.getCurrent().getTitle());
        alert("modal", Alert.FOREVER);
        sleep(300);
        say(display.getCurrent().getTitle());
        sleep(300);
        say(display.getCurrent().getTitle());
    }

    private void alert(String title, int timeout) {
        Alert alert = new Alert(title);
        alert.setTimeout(timeout);
        show(alert);
    }
}
