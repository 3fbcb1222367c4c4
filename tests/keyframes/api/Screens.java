import javax.microedition.lcdui.*;

/** Goes round the screens other than a form, with an alert before each. */
class Screens implements Api.Scene, CommandListener {
    private final Display display;
    private final List list = new List("Implicit", Choice.IMPLICIT);
    private final List marks = new List("Multiple", Choice.MULTIPLE);
    private final TextBox box = new TextBox("Text", "", 200, TextField.ANY);
    private final Screen[] screens = {box, list, marks};
    private final AlertType[] types = {AlertType.INFO, AlertType.ALARM, null, AlertType.ERROR};
    private final Gauge progress = new Gauge(null, false, 20, 0);
    private final Alert alert = new Alert("Alert", "Wait", null, null);

    Screens(Display display) {
        this.display = display;
        Ticker shared = new Ticker("Shared");
        for (int i = 0; i < 30; i++) {
            list.append("An element long enough to wrap " + i, i % 7 == 0 ? Api.picture(8 + i, 8, true) : null);
            marks.append("Mark " + i, null);
        }
        marks.setFitPolicy(Choice.TEXT_WRAP_OFF);
        box.setInitialInputMode("UCB_CYRILLIC");
        alert.setIndicator(progress);
        alert.setTimeout(600);
        for (int i = 0; i < screens.length; i++) {
            screens[i].setTicker(shared);
            screens[i].addCommand(new Command("Back", Command.BACK, 0));
            screens[i].setCommandListener(this);
        }
    }

    public void step(int count) {
        progress.setValue(count % 20);
        if (count % 10 == 9) list.delete(0);
        if (count % 14 != 0) return;
        int round = count / 14;
        alert.setType(types[round % types.length]);
        alert.setImage(round % 3 == 2 ? Image.createImage(9, 9) : null);
        display.setCurrent(alert, screens[round % screens.length]);
    }

    public void commandAction(Command command, Displayable screen) {
        System.out.println((command == List.SELECT_COMMAND) + " " + list.getSelectedIndex() + " "
            + marks.getSelectedFlags(new boolean[marks.size()]) + " " + box.getString() + box.getCaretPosition());
    }
}
