/** A failed check is an uncaught error, which fails the run. Subclasses are code that must throw. */
abstract class Check {
    abstract void run() throws Exception;

    void fails(String exception) {
        String thrown = "nothing";
        try {
            run();
        } catch (Exception error) {
            thrown = error.getClass().getName();
        }
        equal(thrown.substring(thrown.lastIndexOf('.') + 1), exception);
    }

    static void that(boolean holds) {
        if (!holds) throw new Error("a check failed");
    }

    static void equal(long actual, long expected) { equal("" + actual, "" + expected); }

    static void equal(String actual, String expected) {
        if (!expected.equals(actual)) throw new Error("got " + actual + ", not " + expected);
    }
}
