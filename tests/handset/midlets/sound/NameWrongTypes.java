import javax.microedition.media.*;

/** Prints what each of the files 0, 1, ... turns out to be, and its milliseconds. */
public class NameWrongTypes extends Probe {
    private static final String[] TYPES = {"", "AUDIO/X-WAV", "audio/mmf", "audio/midi", null};

    protected void begin() throws Exception {
        for (int i = 0; getClass().getResourceAsStream("/" + i) != null; i++) {
            Player player = Manager.createPlayer(getClass().getResourceAsStream("/" + i), TYPES[i % TYPES.length]);
            player.start();
            say(player.getContentType() + " " + player.getDuration() / 1000);
        }
    }
}
