import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * Runs programs on the host's Java, and writes what each prints into its folder as NAME.txt. Takes
 * the folder of their classes, and their sources.
 */
public class Reference {
    public static void main(String[] arguments) throws Exception {
        Path folder = Paths.get(arguments[0]);
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        for (int i = 1; i < arguments.length; i++) {
            String name = Paths.get(arguments[i]).getFileName().toString().replace(".java", "");
            try (PrintStream output =
                    new PrintStream(folder.resolve(name + ".txt").toFile(), "UTF-8")) {
                System.setOut(output);
                loader.loadClass(name).getMethod("main", String[].class)
                        .invoke(null, (Object) new String[0]);
            }
        }
        System.exit(0);
    }
}
