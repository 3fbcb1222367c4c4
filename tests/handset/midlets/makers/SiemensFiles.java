import com.siemens.mp.io.File;

/** The first run writes files, and a later one finds them. */
public class SiemensFiles extends Probe {
    private final File files = new File();

    protected void begin() throws Exception {
        if (File.exists("saves/slot.dat") < 0) write();
        else read();
    }

    private void write() throws Exception {
        byte[] bytes = new byte[10000];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (i % 251);
        int file = files.open("draft");
        say(files.write(file, bytes, 0, bytes.length));
        files.seek(file, 4095);
        files.write(file, new byte[] {-1, -2}, 0, 2);
        File.truncate(file, 8192);
        files.close(file);
        say(files.read(file, bytes, 0, 1));
        File.rename("draft", "Saves\\Slot.dat");
        try {
            files.open("../other");
        } catch (IllegalArgumentException refused) {
            say("refused");
        }
    }

    private void read() throws Exception {
        say(File.exists("draft") + " " + File.list("")[0] + " " + File.list("saves")[0]);
        int file = files.open("SAVES/slot.dat");
        byte[] bytes = new byte[9000];
        say(files.length(file) + " " + files.read(file, bytes, 0, bytes.length));
        say(bytes[4094] + " " + bytes[4095] + " " + bytes[4096] + " " + bytes[4097] + " " + bytes[8191]);
    }
}
