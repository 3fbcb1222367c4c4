/** When static initialisers run, and what happens when they fail or meet. */
public class Initialisation {
    static int say(String text) {
        System.out.println(text);
        return text.length();
    }

    interface Constants {
        int FOLDED = 1;
        int COMPUTED = say("Constants");
    }

    static class Base {
        static int inherited = say("Base");

        Base() { describe(); }

        void describe() {}
    }

    static class Derived extends Base implements Constants {
        static int own = say("Derived");
        int field = 7;

        void describe() { say("field " + field); }
    }

    static class Left {
        static int value = Right.value + 1;
    }

    static class Right {
        static int value = Left.value + 10;
    }

    static class Broken {
        static int value = 1 / (say("Broken") - 6);
    }

    static class BrokenChild extends Broken {
        static int other = say("never");
    }

    static class Fatal {
        static int value = fail();

        static int fail() { throw new Error("fatal"); }
    }

    static class Literals {
        static final String TEXT = "text";
        static final long BIG = 1L << 40;
    }

    static int slowValue() { return Slow.value; }

    /** Reads its own field by way of another class, while a second thread waits to do the same. */
    static class Slow {
        static int value;

        static {
            value = slowValue() + 1;
            try {
                Thread.sleep(40);
            } catch (InterruptedException e) {
                say("interrupted");
            }
            value = slowValue() + 1;
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        Object array = new Derived[1];
        say("mentioned " + (array instanceof Base) + Derived.FOLDED);
        say("inherited " + Derived.inherited);
        new Derived().describe();
        say("interface " + Derived.COMPUTED);
        say("cycle " + Left.value + " " + Right.value);
        say(Literals.TEXT + Literals.BIG);

        for (int i = 0; i < 3; i++) {
            try {
                say("value " + (i == 1 ? Broken.value : BrokenChild.other));
            } catch (Error e) {
                say(e.getClass().getName());
            }
        }
        try {
            say("value " + Fatal.value);
        } catch (Error e) {
            say(e.toString());
        }

        final int[] seen = new int[1];
        Thread other = new Thread() {
            public void run() { seen[0] = slowValue(); }
        };
        other.start();
        int value = slowValue();
        other.join();
        say("slow " + value + " " + seen[0]);
    }
}
