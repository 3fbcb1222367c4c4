import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Displayable;

public class FullScreenCommands extends Probe implements CommandListener {
    protected void begin() {
        Canvas canvas = new KeyLog();
        canvas.setFullScreenMode(true);
        canvas.addCommand(new Command("Menu", Command.OK, 1));
        canvas.addCommand(new Command("Back", Command.BACK, 1));
        canvas.setCommandListener(this);
        show(canvas);
    }

    public void commandAction(Command command, Displayable screen) { say(command.getLabel()); }
}
