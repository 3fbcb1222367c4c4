import java.io.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;

class Sounds implements PlayerListener {
    /** One quarter note, which lasts half a second. */
    static final byte[] TUNE = {ToneControl.VERSION, 1, ToneControl.C4, 16};

    static void check() throws Exception {
        listenersGetTheConstants();
        nullIsAnIllegalArgument();
        Check.equal(Manager.getSupportedContentTypes("device")[0], "audio/x-tone-seq");
        Check.that(Manager.getSupportedProtocols(null).length > 0);
        new Check() { void run() throws Exception { Manager.createPlayer("what:"); } }.fails("MediaException");
    }

    static void listenersGetTheConstants() throws Exception {
        Player player = Manager.createPlayer(new ByteArrayInputStream(TUNE), "audio/x-tone-seq");
        Sounds removed = new Sounds();
        player.addPlayerListener(removed);
        player.addPlayerListener(new Sounds());
        player.removePlayerListener(removed);
        player.realize();
        VolumeControl volume = (VolumeControl) player.getControl("VolumeControl");
        Check.equal(volume.setLevel(40), 40);
        player.start();
        Thread.sleep(600);
        Check.equal(player.getState(), Player.PREFETCHED);
        player.close();
        Thread.sleep(10);
    }

    static void nullIsAnIllegalArgument() throws Exception {
        final Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        player.realize();
        Check.equal(player.getControls().length, 2);
        final ToneControl tones = (ToneControl) player.getControl("ToneControl");
        tones.setSequence(TUNE);
        Check.equal(player.getDuration(), 500000);

        String illegal = "IllegalArgumentException";
        new Check() { void run() { tones.setSequence(null); } }.fails(illegal);
        new Check() { void run() { player.getControl(null); } }.fails(illegal);
        new Check() { void run() throws Exception { Manager.createPlayer(null); } }.fails(illegal);
        new Check() { void run() throws Exception { Manager.createPlayer(null, "audio/midi"); } }.fails(illegal);
    }

    public void playerUpdate(Player player, String event, Object data) {
        if (event == VOLUME_CHANGED) System.out.println("volume " + ((VolumeControl) data).getLevel());
        if (event == STARTED || event == END_OF_MEDIA) System.out.println(event + " " + (Long) data);
        if (event == CLOSED) System.out.println(event + " " + data);
    }
}
