import java.io.PrintStream;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Runs programs on the host's Java. Takes a folder for what they print, and their sources. */
public class Reference {
    public static void main(String[] arguments) throws Exception {
        for (int i = 1; i < arguments.length; i++) {
            String name = Paths.get(arguments[i]).getFileName().toString().replace(".java", "");
            Path output = Paths.get(arguments[0], name + ".txt");
            try (PrintStream stream = new PrintStream(output.toFile(), "UTF-8")) {
                System.setOut(stream);
                Class.forName(name).getMethod("main", String[].class)
                        .invoke(null, (Object) new String[0]);
            }
        }
        System.exit(0);
    }
}
