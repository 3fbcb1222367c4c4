package com.samsung.util;

/** It has no way to report a failure, so it is supported only while the phone pretends to send. */
public class SMS {
    private SMS() {}

    public static boolean isSupported() { return pretendsToSend(); }

    public static void send(SM message) {
        if (message == null) throw new NullPointerException("the message is null");
        if (pretendsToSend()) return;
        noteNoSignal();
        throw new IllegalStateException("no signal: cannot send a message");
    }

    private static native boolean pretendsToSend();

    private static native void noteNoSignal();
}
