// Record stores as plain values.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace candybar {

class Fields;

// What other suites may do with a store. The numbers are stored.
enum class Sharing { none = 0, read = 1, write = 2 };

// Everything about a store except its records.
struct StoreFacts {
  std::string name;
  Sharing sharing = Sharing::none;
  int version = 0;
  std::int64_t modified = 0;  // Milliseconds since 1970, by the phone's clock.
  int nextId = 1;
  int records = 0;
  int size = 0;  // What it takes of the quota.

  bool operator==(const StoreFacts&) const = default;
  void listFields(Fields& fields);
};

struct StoreCopy {
  std::string owner;  // Another suite's key, or empty for the suite's own store.
  StoreFacts facts;   // Restoring works out `records` and `size` again.
  std::map<int, std::string> records;

  bool operator==(const StoreCopy&) const = default;
  void listFields(Fields& fields);
};

// Every store that one suite can open, at one moment.
using StoreSnapshot = std::vector<StoreCopy>;

}  // namespace candybar
