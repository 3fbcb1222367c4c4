import com.samsung.util.AudioClip;

/** Plays as the property Steps says, so that the run lasts as long as the sound does. */
public class PlayClips extends Probe {
    protected void begin() throws Exception {
        AudioClip music = new AudioClip(AudioClip.TYPE_MMF, "tune.mmf");
        music.play(10, 5);
        String steps = getAppProperty("Steps");
        if (steps.equals("replace")) new AudioClip(AudioClip.TYPE_MMF, "/tune.mmf").play(1, 5);
        if (steps.equals("pause")) {
            music.pause();
            sleep(1000);
            music.resume();
        }
        if (steps.equals("lg")) {
            mmpp.media.MediaPlayer player = new mmpp.media.MediaPlayer();
            player.setMediaLocation("/tune.mmf");
            player.start();
        }
    }
}
