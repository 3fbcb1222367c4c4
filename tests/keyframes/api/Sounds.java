import com.nokia.mid.sound.*;
import com.samsung.util.AudioClip;
import com.siemens.mp.game.MelodyComposer;
import java.io.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;

/** A player of each format, and the makers' devices, which start, stop, seek and loop at random. */
class Sounds implements Api.Scene, PlayerListener, SoundListener {
    private static final String[] FILES = {"seed.mid", "seed.wav", "seed.mp3", "seed.amr", "seed.imy", "seed.ott",
        "seed.jts", "seed-handy.mmf", "seed-mobile.mmf", "tiles.png"};
    private final Player[] players = new Player[FILES.length + 1];
    private final Player music = Manager.createPlayer(new ByteArrayInputStream(tune()), "audio/midi");
    private final Sound beep = new Sound(700, 420);
    private final AudioClip clip = new AudioClip(AudioClip.TYPE_MMF, "/seed-mobile.mmf");
    private final MelodyComposer composer = new MelodyComposer(new int[] {20, 3, 24, 3, 27, 2}, 120);
    private final ToneControl tones;

    Sounds() throws Exception {
        for (int i = 0; i < FILES.length; i++)
            players[i] = Manager.createPlayer(getClass().getResourceAsStream("/" + FILES[i]), null);
        Player device = players[FILES.length] = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        device.realize();
        tones = (ToneControl) device.getControl("ToneControl");
        tones.setSequence(new byte[] {ToneControl.VERSION, 1, 60, 8, ToneControl.SILENCE, 4, 67, 16});
        players[0].addPlayerListener(this);
        device.addPlayerListener(this);
        beep.setSoundListener(this);
        music.addPlayerListener(this);
        music.setLoopCount(-1);
        music.start();
    }

    /** Twelve overlapping notes on strings and a cymbal, in 2.4 seconds. */
    private static byte[] tune() throws IOException {
        ByteArrayOutputStream track = new ByteArrayOutputStream();
        track.write(new byte[] {0, (byte) 0xC0, 48, 0, (byte) 0x99, 49, 90});
        for (int i = 0; i < 12; i++) {
            track.write(new byte[] {0, (byte) 0x90, (byte) (60 + i), 90, 40, (byte) 0x80, (byte) (58 + i), 0});
        }
        track.write(new byte[] {0, -1, 0x2F, 0});
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(new byte[] {'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, 100, 'M', 'T', 'r', 'k'});
        new DataOutputStream(file).writeInt(track.size());
        file.write(track.toByteArray());
        return file.toByteArray();
    }

    public void step(int count) throws Exception {
        Player player = players[count % players.length];
        if (player.getState() != Player.STARTED) {
            player.setLoopCount(count % 3 == 0 ? -1 : 1 + Api.below(4));
            player.start();
        } else if (count % 4 == 0) {
            player.stop();
        } else {
            player.setMediaTime(player.getDuration() / 3);
        }
        ((VolumeControl) music.getControl("VolumeControl")).setLevel(40 + Api.below(60));
        ((VolumeControl) player.getControl("VolumeControl")).setMute(count % 10 == 9);
        switch (count % 8) {
            case 0: Manager.playTone(50 + Api.below(30), 500, 80); break;
            case 1: beep.play(Api.below(3)); break;
            case 2: clip.play(Api.below(3), 4); break;
            case 3: clip.pause(); break;
            case 4: composer.getMelody().play(); break;
            case 5: clip.resume(); break;
            case 6: com.siemens.mp.game.Sound.playTone(453, 300); break;
            default: beep.init(500 + count, 260);
        }
        System.out.println(music.getMediaTime() + " " + player.getContentType() + " " + player.getMediaTime() + " "
            + (tones == players[FILES.length].getControl("ToneControl")));
    }

    public void playerUpdate(Player player, String event, Object data) {
        System.out.println(event + (data instanceof Long ? data : ""));
        Api.dawdle();
    }

    public void soundStateChanged(Sound sound, int state) { System.out.println("beep " + state); }
}
