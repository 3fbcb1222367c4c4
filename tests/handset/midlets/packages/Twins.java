/** The test renames the two classes, as an obfuscator would. */
public class Twins extends Probe {
    protected void begin() {
        say(10 * Twin1.number() + Twin2.number());
    }
}

class Twin1 {
    static int number() {
        return 1;
    }
}

class Twin2 {
    static int number() {
        return 2;
    }
}
