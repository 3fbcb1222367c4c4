import com.siemens.mp.io.File;
import javax.microedition.rms.*;

/** Record stores and Siemens' files that change while they are being read. */
class Stores implements Api.Scene, RecordComparator, RecordFilter, RecordListener {
    private final RecordStore store = RecordStore.openRecordStore("kept", true, RecordStore.AUTHMODE_ANY, false);
    private final RecordStore closed = RecordStore.openRecordStore("closed", true);
    private final RecordEnumeration sorted = store.enumerateRecords(this, this, true);
    private final RecordEnumeration neglected = store.enumerateRecords(null, null, true);
    private final RecordEnumeration ofClosed = closed.enumerateRecords(null, null, true);
    private final RecordEnumeration destroyed = store.enumerateRecords(null, null, false);
    private final File files = new File();
    private final int writing = files.open("levels/one.dat");
    private final int reading = files.open("levels/one.dat");

    Stores() throws Exception {
        store.addRecordListener(this);
        closed.addRecord(null, 0, 0);
        closed.closeRecordStore();
        destroyed.destroy();
        files.close(files.open("a file with a long name.dat"));
    }

    public void step(int count) throws Exception {
        byte[] data = {(byte) Api.below(100), (byte) count};
        store.addRecord(data, 0, 2);
        if (!sorted.hasNextElement()) sorted.reset();
        int id = sorted.hasNextElement() ? sorted.nextRecordId() : 0;
        if (id != 0 && count % 3 == 0) store.deleteRecord(id);
        if (id != 0 && count % 3 == 1) store.setRecord(id, data, 0, 1);
        if (count % 9 == 8 && !neglected.hasPreviousElement()) neglected.reset();
        if (count % 9 == 8) System.out.println(neglected.previousRecordId() + " " + ofClosed.hasNextElement());

        // The store is open once or twice, and another comes and goes.
        if (count % 2 == 0) RecordStore.openRecordStore("kept", false);
        else store.closeRecordStore();
        if (count % 6 == 0) RecordStore.openRecordStore("passing", true).closeRecordStore();
        if (count % 6 == 3) RecordStore.deleteRecordStore("passing");

        files.write(writing, new byte[150 + count], 0, 150 + count);
        files.write(writing, data, 0, 2);
        System.out.println(id + " " + store.getVersion() + " " + store.getLastModified() + " "
            + store.getSizeAvailable() + " " + RecordStore.listRecordStores().length + " "
            + files.read(reading, new byte[400], 0, 400));
    }

    public boolean matches(byte[] record) { return record[0] % 4 != 0; }

    public int compare(byte[] first, byte[] second) { return first[0] - second[0]; }

    public void recordAdded(RecordStore changed, int id) { System.out.println("added " + id + (changed == store)); }

    public void recordChanged(RecordStore changed, int id) { System.out.println("changed " + id); }

    public void recordDeleted(RecordStore changed, int id) { System.out.println("deleted " + id); }
}
