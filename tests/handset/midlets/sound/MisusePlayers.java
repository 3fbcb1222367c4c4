import javax.microedition.media.*;

public class MisusePlayers extends Probe {
    protected void begin() throws Exception {
        Player player = load();
        player.start();
        say(player.getState());
        player.deallocate();
        player.start();
        say(player.getState() + " " + player.getDuration() / 1000);

        // Together they are larger than the heap.
        for (int i = 0; i < 600; i++) load().prefetch();
        say("done");

        player.close();
        try {
            player.start();
            player.stop();
            say(player.getState());
        } catch (IllegalStateException error) {
            say(nameOf(error));
        }
    }

    private Player load() throws Exception {
        return Manager.createPlayer(getClass().getResourceAsStream("/long.wav"), "audio/x-wav");
    }
}
