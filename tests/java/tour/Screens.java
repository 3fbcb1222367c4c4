import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.midlet.MIDlet;

/** Shows one screen after another, and prints each callback. */
class Screens implements CommandListener, ItemCommandListener, ItemStateListener, Runnable {
    private final MIDlet midlet;
    private final Display display;
    private final Command next = new Command("Next", Command.SCREEN, 1);

    static void say(String text) { System.out.println(text); }

    static class Dial extends CustomItem {
        private boolean painted;

        Dial() { super("dial"); }

        protected int getMinContentWidth() { return 10; }

        protected int getMinContentHeight() { return 10; }

        protected int getPrefContentWidth(int height) { return 50; }

        protected int getPrefContentHeight(int width) { return 30; }

        protected void paint(Graphics g, int width, int height) {
            if (!painted) say("dial paint " + width + "x" + height);
            painted = true;
        }

        protected boolean traverse(int direction, int width, int height, int[] visible) {
            say("dial traverse " + direction + " " + visible[2] + "x" + visible[3]);
            return false;
        }

        protected void traverseOut() { say("dial traverseOut"); }

        protected void keyPressed(int keyCode) { say("dial key " + (char) keyCode); }
    }

    static class Board extends Canvas {
        protected void showNotify() { say("board shown"); }

        protected void hideNotify() { say("board hidden"); }

        protected void paint(Graphics g) { say("board paint " + g.getClipWidth()); }

        protected void keyPressed(int keyCode) {
            say("board fire " + (getGameAction(keyCode) == FIRE));
            repaint(0, 0, 7, 7);
            serviceRepaints();
        }

        protected void keyReleased(int keyCode) { setFullScreenMode(true); }

        protected void sizeChanged(int width, int height) { say("board fills " + (width == 240 && height == 320)); }

        protected void pointerPressed(int x, int y) { say("board touch " + x + " " + y); }

        protected void pointerDragged(int x, int y) { say("board drag " + x + " " + y); }

        protected void pointerReleased(int x, int y) { say("board lift " + x + " " + y); }
    }

    static class Game extends GameCanvas {
        Game() {
            super(false);
            getGraphics().fillRect(0, 0, 1, 1);
        }

        protected void keyPressed(int keyCode) {
            Image copy = Image.createImage(2, 1);
            paint(copy.getGraphics());
            say("game left " + (getKeyStates() == LEFT_PRESSED) + " " + Integer.toHexString(Pictures.pixelOf(copy, 0, 0)));
        }
    }

    Screens(MIDlet midlet) {
        this.midlet = midlet;
        display = Display.getDisplay(midlet);
    }

    void showMenu() {
        List menu = new List("Menu", List.IMPLICIT, new String[] {"Play", "Options"}, null);
        menu.setTicker(new Ticker("news"));
        display.setCurrent(listenedTo(menu));
    }

    private Displayable listenedTo(Displayable screen) {
        screen.addCommand(next);
        screen.setCommandListener(this);
        return screen;
    }

    private Form options() {
        Item button = new StringItem("button", "Press", Item.BUTTON);
        button.setDefaultCommand(new Command("Press", Command.ITEM, 1));
        button.setItemCommandListener(this);
        Form form = new Form("Options", new Item[] {new Gauge("gauge", true, 9, 4), new Dial(), button});
        form.setItemStateListener(this);
        return form;
    }

    private Alert notice() {
        Alert alert = new Alert("Saved", "All is well.", null, AlertType.CONFIRMATION);
        alert.setTimeout(200);
        alert.setCommandListener(this);
        return alert;
    }

    public void commandAction(Command command, Displayable screen) {
        Check.that(screen == display.getCurrent());
        if (command == List.SELECT_COMMAND) {
            say("picked " + ((List) screen).getSelectedIndex());
            display.setCurrent(listenedTo(options()));
        } else if (command == Alert.DISMISS_COMMAND) {
            say("dismissed " + AlertType.ALARM.playSound(display));
            display.setCurrent(listenedTo(new Board()));
        } else if (screen instanceof Form) {
            Check.that(command == next && command.getLabel() == "Next");
            display.setCurrent(listenedTo(new TextBox("Name", null, 8, TextField.ANY)));
        } else if (screen instanceof TextBox) {
            say("typed " + ((TextBox) screen).getString());
            display.setCurrent(notice(), screen);
        } else if (screen instanceof Board) {
            display.setCurrent(listenedTo(new Game()));
        } else {
            display.callSerially(this);
        }
    }

    public void commandAction(Command command, Item item) { say(command.getLabel() + " on " + item.getLabel()); }

    public void itemStateChanged(Item item) { say(item.getLabel() + " " + ((Gauge) item).getValue()); }

    public void run() { say("serially " + (Display.getDisplay(midlet) == display)); }
}
