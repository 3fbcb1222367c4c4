import javax.microedition.rms.RecordStore;

public class ShareStore extends Probe {
    protected void begin() throws Exception {
        String[] names = {"a/b", "a:b", "a*b", "A/B", "../b"};
        for (int i = 0; i < names.length; i++) {
            RecordStore store = RecordStore.openRecordStore(names[i], true);
            RecordStore again = RecordStore.openRecordStore(names[i], true);
            again.closeRecordStore();
            store.setRecord(store.getNextRecordID(), new byte[] {(byte) i}, 0, 1);
            say((store == again) + " " + store.getNumRecords() + " " + store.getRecord(1)[0]);
        }
    }
}
