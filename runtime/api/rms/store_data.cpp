#include "rms/store_data.h"

#include <limits>

#include "base/fields.h"

namespace candybar {

void StoreFacts::listFields(Fields& fields) {
  fields("name", name);
  fields.within("sharing", sharing, Sharing::none, Sharing::write);
  fields("version", version);
  fields("modified", modified);
  fields.within("nextId", nextId, 1, std::numeric_limits<int>::max());
  fields.unstored(records, size);
}

void StoreCopy::listFields(Fields& fields) {
  fields("owner", owner);
  facts.listFields(fields);
  fields("records", records);
  fields.require(
      records.empty() || (records.begin()->first > 0 && records.rbegin()->first < facts.nextId),
      "a record's ID is out of range");
}

}  // namespace candybar
