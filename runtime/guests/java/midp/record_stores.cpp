// RecordStore and RecordEnumeration.

#include "tables/record_stores.h"
#include "java/members.h"
#include "java/midp/conversions.h"
#include "java/natives.h"

namespace candybar::jvm {

template <>
struct Argument<RecordStores> : Shaped<> {
  static RecordStores& read(Vm& vm, const Slot* /*slot*/) { return *vm.platform().stores; }
};

namespace {

// An empty record is null.
using Record = std::optional<ByteSpan>;

Record asRecord(std::string_view data) {
  return data.empty() ? Record() : Record(data);
}

class JavaRecordFilter final : public InJava<RecordFilter> {
public:
  using InJava::InJava;
  bool matches(std::string_view candidate) override {
    return callJava<bool>("matches", "([B)Z", asRecord(candidate));
  }
};

class JavaRecordComparator final : public InJava<RecordComparator> {
public:
  using InJava::InJava;
  int compare(std::string_view first, std::string_view second) override {
    return callJava<int>("compare", "([B[B)I", asRecord(first), asRecord(second));
  }
};

class JavaRecordListener final : public InJava<RecordListener> {
public:
  using InJava::InJava;
  void recordAdded(RecordStore& store, int id) override { notify("recordAdded", store, id); }
  void recordChanged(RecordStore& store, int id) override { notify("recordChanged", store, id); }
  void recordDeleted(RecordStore& store, int id) override { notify("recordDeleted", store, id); }

private:
  void notify(std::string_view method, RecordStore& store, int id) {
    callJava(method, "(Ljavax/microedition/rms/RecordStore;I)V", store, id);
  }
};

Array<char>* newRecordArray(Vm& vm, const std::optional<std::string>& data) {
  return static_cast<Array<char>*>(toSlots(vm, Record(data))[0].ref);
}

ObjectArray* namesOfStores(Vm& vm, RecordStores& stores) {
  const std::vector<Text> names = stores.listRecordStores();
  return names.empty() ? nullptr : &newArrayOf(vm, "java/lang/String", names);
}

int addToStore(RecordStore& store, Record data, int offset, int length) {
  return store.addRecord(viewOf(data.value_or(ByteSpan())), offset, length);
}

void setInStore(RecordStore& store, int id, Record data, int offset, int length) {
  store.setRecord(id, viewOf(data.value_or(ByteSpan())), offset, length);
}

Array<char>* recordOfStore(Vm& vm, const RecordStore& store, int id) {
  return newRecordArray(vm, store.getRecord(id));
}

Ref<RecordEnumeration> enumerateStore(Vm& vm, RecordStore& store, Instance* filter,
                                      Instance* comparator, bool keepUpdated) {
  const Ref<RecordFilter> adaptedFilter = adaptOrNull<JavaRecordFilter>(vm, filter);
  return store.enumerateRecords(adaptedFilter, adaptOrNull<JavaRecordComparator>(vm, comparator),
                                keepUpdated);
}

void listenToStore(Vm& vm, RecordStore& store, Instance* listener) {
  store.addRecordListener(adaptOrNull<JavaRecordListener>(vm, listener));
}

void stopListeningToStore(Vm& vm, RecordStore& store, Instance* listener) {
  store.removeRecordListener(adaptOrNull<JavaRecordListener>(vm, listener).get());
}

Array<char>* nextRecordArray(Vm& vm, RecordEnumeration& records) {
  return newRecordArray(vm, records.nextRecord());
}

Array<char>* previousRecordArray(Vm& vm, RecordEnumeration& records) {
  return newRecordArray(vm, records.previousRecord());
}

constexpr Native recordStoreNatives[] = {
    {"listRecordStores", bound<namesOfStores>},
    {"addRecord", bound<addToStore>},
    {"setRecord", bound<setInStore>},
    {"getRecord", bound<&RecordStore::getRecordInto>},
    {"getRecord", bound<recordOfStore>},
    {"enumerateRecords", bound<enumerateStore>},
    {"addRecordListener", bound<listenToStore>},
    {"removeRecordListener", bound<stopListeningToStore>},
};

constexpr Native recordWalkNatives[] = {
    {"nextRecord", bound<nextRecordArray>},
    {"previousRecord", bound<previousRecordArray>},
};

}  // namespace

NativeClasses recordStoreClasses() {
  return {
      {"javax/microedition/rms/RecordStore",
       nativesOf<tables::recordStore<Java>, recordStoreNatives>, &RecordStore::info},
      {"javax/microedition/rms/RecordWalk",
       nativesOf<tables::recordEnumeration<Java>, recordWalkNatives>, &RecordEnumeration::info},
      {.name = "javax/microedition/rms/RecordFilter", .subclass = adapterClass<JavaRecordFilter>},
      {.name = "javax/microedition/rms/RecordComparator",
       .subclass = adapterClass<JavaRecordComparator>},
      {.name = "javax/microedition/rms/RecordListener",
       .subclass = adapterClass<JavaRecordListener>},
  };
}

}  // namespace candybar::jvm
