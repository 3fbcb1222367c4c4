import javax.microedition.media.*;

/** Plays a sound once, and once more from its listener. */
public class RestartFromListener extends Probe implements PlayerListener {
    private int ends;

    protected void begin() throws Exception {
        Player player = Manager.createPlayer(getClass().getResourceAsStream("/tune.mid"), "audio/midi");
        player.addPlayerListener(this);
        player.setLoopCount(1);
        synchronized (this) {
            player.start();
            say("returned");
        }
    }

    public synchronized void playerUpdate(Player player, String event, Object data) {
        say(event);
        try {
            if (event == END_OF_MEDIA && ++ends == 1) player.start();
            else if (event == END_OF_MEDIA) player.close();
        } catch (MediaException error) {
            say(nameOf(error));
        }
    }
}
