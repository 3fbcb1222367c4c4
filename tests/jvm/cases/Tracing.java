/** What machine_test.cpp runs to see reports. It names lines. */
public class Tracing {
    static class Maker {
        Maker() { "text".substring(5, 6); }
    }

    static void throughNatives() throws Exception { Class.forName("Tracing$Maker").newInstance(); }

    static void afterNativeThrew() {
        try {
            new Maker();
        } catch (IndexOutOfBoundsException expected) {
            int[] none = null;
            none[0] = 1;
        }
    }

    static void ownMessage() {
        throw new RuntimeException("given") {
            public String getMessage() { return "level " + "7".length(); }
        };
    }

    static void failingMessage() {
        throw new RuntimeException("given") {
            public String getMessage() { throw this; }
        };
    }
}
