package com.nokia.mid.sound;

import java.io.ByteArrayOutputStream;
import javax.microedition.media.control.ToneControl;

/** Writes a tone sequence from notes whose lengths are in milliseconds. */
final class Score {
    // This tempo and resolution make a unit 5 ms long.
    private static final int TEMPO = 120;
    private static final int RESOLUTION = 100;
    private static final int UNIT = 5;

    private static final int MOST = 127;
    private static final long LONGEST = 30 * 60 * 1000;
    private static final double SEMITONE = 1.0594630943592953;
    private static final double ABOVE_NOTE_0 = 8.4154;  // A quarter tone above it, in hertz.

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private long milliseconds;
    private long units;

    Score() {
        write(ToneControl.VERSION, 1);
        write(ToneControl.TEMPO, TEMPO);
        write(ToneControl.RESOLUTION, RESOLUTION);
    }

    /** The nearest note. A frequency of 0 is silence. */
    static int noteOf(int frequency) {
        if (frequency == 0) return ToneControl.SILENCE;
        int note = 0;
        for (double edge = ABOVE_NOTE_0; edge < frequency && note < MOST; edge *= SEMITONE) note++;
        return note;
    }

    boolean isFull() { return milliseconds == LONGEST; }

    void setVolume(int percent) { write(ToneControl.SET_VOLUME, percent); }

    /** What rounding takes from one note goes to the next, so a tune keeps time. */
    void add(int note, long duration) {
        milliseconds += Math.min(duration, LONGEST - milliseconds);
        for (long left = milliseconds / UNIT - units; left > 0; left -= MOST * MOST) {
            int length = (int) Math.min(left, MOST * MOST);
            int times = (length + MOST - 1) / MOST;
            if (times > 1) write(ToneControl.REPEAT, times);
            write(note, length / times);
            units += length / times * times;
        }
    }

    byte[] toSequence() {
        if (units == 0) write(ToneControl.SILENCE, 1);
        return bytes.toByteArray();
    }

    private void write(int first, int second) {
        bytes.write(first);
        bytes.write(second);
    }
}
