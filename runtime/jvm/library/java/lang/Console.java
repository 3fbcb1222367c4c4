package java.lang;

import java.io.PrintStream;

/** Makes System.out and System.err. */
final class Console {
    private Console() {}

    static PrintStream open(boolean isError) { return new PrintStream(); }
}
