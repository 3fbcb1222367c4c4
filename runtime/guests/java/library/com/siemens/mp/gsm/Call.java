package com.siemens.mp.gsm;

import com.siemens.mp.NotAllowedException;

/** Calls, which this phone never makes. */
public class Call {
    public static void start(String number) throws NotAllowedException {
        if (number == null) throw new IllegalArgumentException("the number is null");
        noteNoSignal();
        throw new NotAllowedException("no signal: cannot call " + number);
    }

    private static native void noteNoSignal();
}
