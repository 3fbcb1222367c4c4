public class Switching extends Probe {
    protected void begin() {
        say(wordFor(2));
    }

    private static String wordFor(int number) {
        switch (number) {
            case 1: return "one";
            case 2: return "two";
            case 3: return "three";
            default: return "default";
        }
    }
}
