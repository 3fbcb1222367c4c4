#pragma once

#include <memory>

#include "suite/suite.h"
#include "system/machine.h"

namespace candybar {

class RecordDatabase;

// One suite's record stores, as one phone sees them.
class RecordStores {
public:
  // With no database, the stores are temporary.
  RecordStores(Machine& machine, const Suite& suite, std::shared_ptr<RecordDatabase> database);

  // Another phone that is given this finds the same records.
  std::shared_ptr<RecordDatabase> database() { return database_; }

  // Lets go of the MIDlet's objects, once no thread is left.
  void release() {}

private:
  std::shared_ptr<RecordDatabase> database_;
};

}  // namespace candybar
