package java.lang;

import java.io.PrintStream;

/** The phone's clock, properties and console. */
public final class System {
    public static final PrintStream out = Console.open(false);
    public static final PrintStream err = Console.open(true);

    private System() {}

    public static native long currentTimeMillis();

    public static native void arraycopy(
            Object source, int sourceOffset, Object target, int targetOffset, int length);

    public static native int identityHashCode(Object object);

    public static native String getProperty(String key);

    public static void exit(int status) { Runtime.getRuntime().exit(status); }

    public static void gc() { Runtime.getRuntime().gc(); }
}
