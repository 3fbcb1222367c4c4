package java.io;

/** Prints text. */
public class PrintStream {
    public void println(String text) { emit(text + "\n"); }

    private static native void emit(String text);
}
