import java.util.Date;
import javax.microedition.lcdui.*;

/** One form with every kind of item, which changes under the user's hands. */
class Forms extends Form implements Api.Scene, CommandListener, ItemCommandListener, ItemStateListener, Runnable {
    private final Display display;
    private final TextField name = new TextField("Name", "a few words that wrap   ", 60, TextField.INITIAL_CAPS_WORD);
    private final TextField secret = new TextField("Secret", "hidden words", 40, TextField.PASSWORD);
    private final TextField number = new TextField("Number", "", 9, TextField.DECIMAL);
    private final DateField date = new DateField("When", DateField.DATE_TIME);
    private final Gauge slider = new Gauge("Level", true, 500, 7);
    private final Gauge busy = new Gauge(null, false, Gauge.INDEFINITE, Gauge.CONTINUOUS_RUNNING);
    private final Gauge updating = new Gauge(null, false, Gauge.INDEFINITE, Gauge.INCREMENTAL_UPDATING);
    private final ChoiceGroup popup = new ChoiceGroup("Pick", Choice.POPUP, new String[] {"one", "two", "three"}, null);
    private final ChoiceGroup marks = new ChoiceGroup("Mark", Choice.MULTIPLE, new String[] {"x", "y"}, null);
    private final StringItem button = new StringItem(null, "Press", Item.BUTTON);
    private final Image sketch = Image.createImage(12, 12);
    private final Board board = new Board();
    private final Item[] fixed = {name, date, popup, secret, slider, board, number, marks, button, busy, updating};

    static class Board extends CustomItem {
        int row;

        Board() { super("Board"); }
        protected int getMinContentWidth() { return 10; }
        protected int getMinContentHeight() { return 10; }
        protected int getPrefContentWidth(int height) { return 40; }
        protected int getPrefContentHeight(int width) {
            System.out.println("measured");
            return 150 + row;
        }
        protected void sizeChanged(int width, int height) { System.out.println("size " + height); }
        protected void showNotify() { System.out.println("shown"); }
        protected void hideNotify() { System.out.println("hidden"); }
        protected void keyPressed(int key) { invalidate(); }
        protected void paint(Graphics g, int width, int height) { g.fillRect(0, row * 50, width, 8); }

        protected boolean traverse(int direction, int width, int height, int[] visible) {
            row = (row + 1) % 3;
            visible[1] = row * 50;
            visible[3] = 8;
            repaint();
            return row != 0;
        }
    }

    Forms(Display display) {
        super("Form");
        this.display = display;
        for (int i = 0; i < fixed.length; i++) append(fixed[i]);
        append(new ImageItem("Sketch", sketch, Item.LAYOUT_RIGHT, "a sketch"));
        append(new Spacer(9, 5));
        // So many that the layout stops part of the way down.
        for (int i = 0; i < 110; i++) append("line " + i);
        sketch.getGraphics().fillRect(0, 0, 6, 6);
        marks.setFont(0, Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_ITALIC, Font.SIZE_LARGE));
        button.setFont(Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_SMALL));
        button.setDefaultCommand(new Command("Go", "Go ahead", Command.ITEM, 1));
        button.setItemCommandListener(this);
        for (int i = 0; i < 9; i++) addCommand(new Command("Menu " + i, Command.SCREEN, i));
        setCommandListener(this);
        setItemStateListener(this);
        setTicker(new Ticker("A ticker whose text is longer than the screen"));
        display.setCurrent(this);
    }

    public void step(int count) {
        updating.setValue(Gauge.INCREMENTAL_UPDATING);
        if (count % 4 == 1) {
            display.callSerially(this);
            slider.notifyStateChanged();
        }
        if (count % 8 == 0) display.setCurrentItem(fixed[count / 8 % 9]);
        if (count % 5 == 0) insert(fixed.length, new StringItem("New", "text " + count, Item.HYPERLINK));
        if (count % 7 == 6) delete(fixed.length);
        if (count % 9 == 0) marks.append("more", Api.picture(1 + Api.below(20), 8, false));
        if (count % 11 == 10) marks.delete(marks.size() - 1);
    }

    public void run() { Api.dawdle(); }

    public void commandAction(Command command, Displayable screen) { System.out.println(command.getLabel()); }

    public void commandAction(Command command, Item item) { System.out.println(command.getLongLabel()); }

    public void itemStateChanged(Item item) {
        Date when = date.getDate();
        System.out.println(name.getString() + secret.getString() + number.getString() + slider.getValue()
            + popup.getSelectedIndex() + (when == null ? 0 : when.getTime()));
    }
}
