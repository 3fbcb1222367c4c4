import javax.microedition.rms.*;

/** Prints its records, adds one at its start and one at its end, and never closes the store. */
public class CountRuns extends Probe {
    private RecordStore store;

    protected void begin() throws Exception {
        store = RecordStore.openRecordStore("runs", true);
        RecordEnumeration records = store.enumerateRecords(null, null, false);
        while (records.hasNextElement()) say(new String(records.nextRecord()));
        add("start");
    }

    protected void destroyApp(boolean unconditional) { add("end"); }

    private void add(String text) {
        try {
            store.addRecord(text.getBytes(), 0, text.length());
        } catch (RecordStoreException error) {
            say(nameOf(error));
        }
    }
}
