import java.util.*;
import javax.microedition.lcdui.*;

/** Screens and items that are never shown. */
class Widgets {
    static void check() throws Exception {
        String[] texts = {"a", "b", "c"};
        Image[] images = {null, Image.createImage("/tiles.png"), null};
        choicesTakeArrays(new List(null, Choice.MULTIPLE, texts, images), images[1]);
        choicesTakeArrays(new ChoiceGroup(null, Choice.MULTIPLE, texts, images), images[1]);
        new Check() { void run() { new List("", List.IMPLICIT, new String[1], null); } }.fails("NullPointerException");
        textsTakeArrays();
        formsMakeItems(images[1]);
        datesAreInTheirZone();
        alertsKeepTheirType();
        constructorsCallNoOverride();
    }

    static void choicesTakeArrays(final Choice choice, Image image) {
        Check.that(choice.getString(2) == "c" && choice.getImage(1) == image);
        choice.setSelectedFlags(new boolean[] {true, false, true});
        choice.delete(0);
        boolean[] flags = {true, false, true};
        Check.equal(choice.getSelectedFlags(flags) + " " + flags[0] + flags[1] + flags[2], "1 falsetruefalse");
        new Check() { void run() { choice.getSelectedFlags(new boolean[1]); } }.fails("IllegalArgumentException");
    }

    static void textsTakeArrays() {
        TextField field = new TextField(null, null, 8, TextField.ANY);
        field.setChars("xaby".toCharArray(), 1, 2);
        field.insert("xcy".toCharArray(), 1, 1, 2);
        field.insert("ж", 0);
        field.delete(1, 1);
        char[] letters = "-----".toCharArray();
        Check.equal(field.getChars(letters) + new String(letters), "3жbc--");
        field.setChars(null, 0, 0);
        Check.equal(field.size(), 0);
        new Check() { void run() { new TextBox(null, "x", 8, TextField.NUMERIC); } }.fails("IllegalArgumentException");
    }

    static void formsMakeItems(Image image) {
        final Item spacer = new Spacer(1, 1);
        Form form = new Form(null, new Item[] {spacer});
        Check.equal(((StringItem) form.get(form.append("text"))).getText(), "text");
        Check.that(((ImageItem) form.get(form.append(image))).getImage() == image && form.get(0) == spacer);
        new Check() { void run() { new Form(null).append(spacer); } }.fails("IllegalStateException");
        new Check() { void run() { new Form(null, new Item[1]); } }.fails("NullPointerException");
    }

    static void datesAreInTheirZone() {
        long hour = 3600000;
        DateField field = new DateField(null, DateField.DATE, TimeZone.getTimeZone("GMT+02:00"));
        Check.that(field.getDate() == null);
        field.setDate(new Date(47 * hour));
        Check.equal(field.getDate().getTime(), 46 * hour);
        field.setDate(null);
        Check.that(field.getDate() == null);
    }

    static void alertsKeepTheirType() {
        AlertType own = new AlertType() {};
        Alert alert = new Alert(null, null, null, own);
        Check.that(alert.getType() == own);
        alert.setType(null);
        Check.that(alert.getType() == null);
    }

    /** An override would find its own fields unset. */
    static void constructorsCallNoOverride() {
        List list = new List("title", List.IMPLICIT, new String[] {"a"}, null) {
            public int append(String text, Image image) { throw new Error("append"); }

            public void setTitle(String title) { throw new Error("setTitle"); }
        };
        Check.equal(list.size() + list.getTitle(), "1title");
    }
}
