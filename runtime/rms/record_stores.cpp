#include "rms/record_stores.h"

namespace candybar {

RecordStores::RecordStores(Machine& /*machine*/, const Suite& /*suite*/,
                           std::shared_ptr<RecordDatabase> database)
    : database_(std::move(database)) {}

}  // namespace candybar
