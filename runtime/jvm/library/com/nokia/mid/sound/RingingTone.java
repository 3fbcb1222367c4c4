package com.nokia.mid.sound;

import javax.microedition.media.control.ToneControl;

/** Reads a Smart Messaging ringing tone. One that is cut off or damaged plays as far as it goes. */
final class RingingTone {
    private static final int PROGRAMMING = 0x25;
    private static final int UNICODE = 0x22;
    private static final int SOUND = 0x1d;

    private static final int BASIC_SONG = 1;
    private static final int TEMPORARY_SONG = 2;
    private static final int FOR_EVER = 15;

    private static final int PATTERN = 0;
    private static final int NOTE = 1;
    private static final int SCALE = 2;
    private static final int STYLE = 3;
    private static final int TEMPO = 4;
    private static final int VOLUME = 5;
    private static final int[] OPERAND_BITS = {0, 9, 2, 2, 5, 4, 0, 0};

    private static final int[] BEATS_A_MINUTE = {
        25, 28, 31, 35, 40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140,
        160, 180, 200, 225, 250, 285, 320, 355, 400, 450, 500, 565, 635, 715, 800, 900};

    // The length of a plain note, a dotted one, a double dotted one and a triplet.
    private static final int[] TWELFTHS = {12, 18, 21, 8};

    // How much of a note sounds in the natural, continuous, staccato and reserved styles.
    private static final int[] EIGHTHS_HELD = {7, 8, 4, 7};

    private static final int NORMAL_VOLUME = 7;

    private final byte[] data;
    private final Score score = new Score();
    private final int[][] patterns = new int[4][0];
    private int position = 8;  // In bits, and past the number of commands.
    private boolean damaged;
    private boolean endless;
    private int scale = 1;
    private int style;
    private int tempo = 63;

    RingingTone(byte[] data) {
        this.data = data;
        int command = read(7);
        int letterBits = 8;
        while (command == PROGRAMMING || command == UNICODE) {
            if (command == UNICODE) letterBits = 16;
            read(1);
            command = read(7);
        }
        if (command == SOUND) readSong(letterBits);
    }

    static boolean isOne(byte[] data) { return data.length > 2 && data[1] >> 1 == PROGRAMMING; }

    boolean isEndless() { return endless; }
    byte[] toSequence() { return score.toSequence(); }

    private void readSong(int letterBits) {
        int type = read(3);
        if (type != BASIC_SONG && type != TEMPORARY_SONG) return;
        int titleLength = type == BASIC_SONG ? read(4) : 0;
        position += titleLength * letterBits;
        for (int left = read(8); left > 0 && !damaged && !endless; left--) {
            if (read(3) != PATTERN) return;
            int id = read(2);
            int repeats = read(4);
            int length = read(8);
            if (length > 0) patterns[id] = readPattern(length);
            endless = repeats == FOR_EVER;
            for (int pass = endless ? 0 : repeats; pass >= 0 && !score.isFull(); pass--) {
                for (int i = 0; i < patterns[id].length; i++) perform(patterns[id][i]);
            }
        }
    }

    /** Each instruction is its operand, above three bits for its kind. */
    private int[] readPattern(int length) {
        int[] instructions = new int[length];
        for (int i = 0; i < length && !damaged; i++) {
            int kind = read(3);
            int operand = read(OPERAND_BITS[kind]);
            if (OPERAND_BITS[kind] == 0) damaged = true;
            if (!damaged) instructions[i] = operand << 3 | kind;
        }
        return instructions;
    }

    private void perform(int instruction) {
        int kind = instruction & 7;
        int operand = instruction >> 3;
        if (kind == NOTE) addNote(operand >> 5, operand >> 2 & 7, operand & 3);
        if (kind == SCALE) scale = operand;
        if (kind == STYLE) style = operand;
        if (kind == TEMPO) tempo = BEATS_A_MINUTE[operand];
        if (kind == VOLUME) score.setVolume(Math.min(100, 100 * operand / NORMAL_VOLUME));
    }

    private void addNote(int pitch, int halvings, int specifier) {
        int duration = (4 * 60000 * TWELFTHS[specifier] / 12 / tempo) >> halvings;
        int held = pitch >= 1 && pitch <= 12 ? duration * EIGHTHS_HELD[style] / 8 : 0;
        if (held > 0) score.add(ToneControl.C4 + 12 * scale + pitch - 1, held);
        score.add(ToneControl.SILENCE, duration - held);
    }

    private int read(int bits) {
        int value = 0;
        for (; bits > 0; bits--, position++) {
            if (position >> 3 >= data.length) damaged = true;
            if (damaged) return 0;
            value = value << 1 | data[position >> 3] >> (7 - (position & 7)) & 1;
        }
        return value;
    }
}
