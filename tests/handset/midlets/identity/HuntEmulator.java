public class HuntEmulator extends Probe {
    protected void begin() {
        Runtime runtime = Runtime.getRuntime();
        say(runtime.totalMemory());
        say("free " + (runtime.freeMemory() > runtime.totalMemory() / 2 && runtime.freeMemory() < runtime.totalMemory()));
        say(System.getProperty("os.name") + " " + System.getProperty("java.version"));
        String[] names = {"java.io.File", "java.awt.Frame", "emulator.Emulator", "org.microemu.Main"};
        for (int i = 0; i < names.length; i++) {
            try {
                say(Class.forName(names[i]));
            } catch (Throwable error) {
                say(nameOf(error));
            }
        }
    }
}
