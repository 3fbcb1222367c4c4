import com.siemens.mp.game.MelodyComposer;
import com.siemens.mp.media.*;
import com.siemens.mp.media.control.*;

public class SiemensSound extends Probe implements PlayerListener {
    private Player player;

    protected void begin() throws Exception {
        MelodyComposer composer = new MelodyComposer(new int[] {21, 2}, 120);
        composer.appendNote(MelodyComposer.TONE_REPEV, 0);
        composer.getMelody().play();
        com.siemens.mp.game.Melody.stop();
        com.siemens.mp.game.Sound.playTone(440, 10);
        say(composer.length());

        player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        player.addPlayerListener(this);
        player.realize();
        ((ToneControl) player.getControl("ToneControl")).setSequence(new byte[] {ToneControl.VERSION, 1, 60, 8});
        say(((VolumeControl) player.getControl("com.siemens.mp.media.control.VolumeControl")).setLevel(120));
        player.start();
        try {
            Manager.createPlayer("capture://audio");
        } catch (MediaException refused) {
            say("refused");
        }
    }

    public void playerUpdate(Player source, String event, Object data) {
        if (source == player && event == END_OF_MEDIA) say(event + " " + data);
    }
}
