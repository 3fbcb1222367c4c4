import javax.microedition.rms.*;

/** One object is the listener, the filter and the comparator. */
class Stores implements RecordListener, RecordFilter, RecordComparator {
    static void check() throws Exception {
        Check.that(RecordStore.listRecordStores() == null);
        final RecordStore store = RecordStore.openRecordStore("scores", true);
        Check.that(RecordStore.openRecordStore("scores", "Candybar", "Tour") == store);
        Check.equal(RecordStore.listRecordStores()[0], "scores");

        Stores client = new Stores();
        client.listenersHearOfChanges(store);
        client.enumerationsFilterAndSort(store);

        byte[] buffer = {7, 7, 7};
        Check.equal(store.getRecord(1, buffer, 1) + " " + buffer[0] + " " + buffer[1], "1 7 -5");
        new Check() { void run() throws Exception { store.getRecord(99); } }.fails("InvalidRecordIDException");
        store.closeRecordStore();
        store.closeRecordStore();
        new Check() { void run() throws Exception { store.getName(); } }.fails("RecordStoreNotOpenException");
        RecordStore.deleteRecordStore("scores");
        new Check() {
            void run() throws Exception { RecordStore.openRecordStore("scores", false); }
        }.fails("RecordStoreNotFoundException");
    }

    void listenersHearOfChanges(RecordStore store) throws Exception {
        store.addRecordListener(this);
        store.addRecordListener(this);
        Check.that(store.getRecord(store.addRecord(null, 0, 0)) == null);
        store.setRecord(1, new byte[] {0, -5}, 1, 1);
        store.deleteRecord(store.addRecord(new byte[] {1}, 0, 1));
        store.removeRecordListener(this);
    }

    void enumerationsFilterAndSort(RecordStore store) throws Exception {
        RecordEnumeration best = store.enumerateRecords(this, this, true);
        store.addRecord(new byte[] {3}, 0, 1);
        store.addRecord(null, 0, 0);
        store.addRecord(new byte[] {9}, 0, 1);
        String order = "";
        while (best.hasNextElement()) order += best.nextRecord()[0] + " ";
        Check.equal(order + best.previousRecord()[0], "9 3 -5 3");
        best.destroy();
    }

    public boolean matches(byte[] candidate) { return candidate != null; }

    public int compare(byte[] first, byte[] second) { return second[0] - first[0]; }

    public void recordAdded(RecordStore store, int id) { System.out.println("recordAdded " + id); }

    public void recordChanged(RecordStore store, int id) { System.out.println("recordChanged " + id); }

    public void recordDeleted(RecordStore store, int id) { System.out.println("recordDeleted " + id); }
}
