package com.samsung.util;

import com.nokia.mid.sound.Sound;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** A sound file. Its bytes decide its format, whatever type is named. */
public class AudioClip {
    public static final int TYPE_MMF = 1;
    public static final int TYPE_MP3 = 2;
    public static final int TYPE_MIDI = 3;

    private static final int FULL_VOLUME = 5;

    private final Sound sound;
    private boolean paused;

    public AudioClip(int type, String name) throws IOException {
        sound = new Sound(readResource(name), Sound.FORMAT_WAV);
    }

    public AudioClip(int type, byte[] data, int offset, int length) {
        ByteArrayOutputStream part = new ByteArrayOutputStream();
        part.write(data, offset, length);
        sound = new Sound(part.toByteArray(), Sound.FORMAT_WAV);
    }

    public static boolean isSupported() { return true; }

    /** Plays so many times, and at least once, at a volume from 0 to 5. */
    public void play(int loop, int volume) {
        paused = false;
        sound.setGain(Math.max(0, Math.min(volume, FULL_VOLUME)) * 255 / FULL_VOLUME);
        sound.play(Math.max(loop, 1));
    }

    public void stop() {
        paused = false;
        sound.stop();
    }

    public void pause() {
        if (sound.getState() == Sound.SOUND_PLAYING) paused = true;
        sound.stop();
    }

    public void resume() {
        if (paused) sound.resume();
        paused = false;
    }

    private byte[] readResource(String name) throws IOException {
        String path = name.startsWith("/") ? name : "/" + name;
        InputStream stream = getClass().getResourceAsStream(path);
        if (stream == null) throw new IOException("the suite has no file " + name);
        byte[] content = new byte[stream.available()];
        stream.read(content);
        return content;
    }
}
