// The bytes of Siemens' files, in one record store.
//
// A record is a piece of a file, so that a write costs no more in a long file. It has the format's
// version in a byte, the piece's number in four, and the file's name, as Java's DataOutputStream
// writes them, and then the piece's bytes. Every piece but a file's last is full.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "rms/record_stores.h"

namespace candybar::siemens {

// Each method may let other threads run, so the caller holds a lock. They throw IOException, and
// the record store's exceptions.
class Storage {
public:
  explicit Storage(RecordStores& stores);
  Storage() = default;  // To load a keyframe into.
  void listFields(Fields& fields);

  // By name.
  const std::map<Text, int>& lengths() const { return lengths_; }

  // -1 if there is no such file.
  int length(const Text& name) const;

  int spaceAvailable() const { return store_->getSizeAvailable(); }

  // The range must lie within the file.
  void read(const Text& name, int position, std::span<char> into) const;

  // The position must lie within the file, or at its end.
  void write(const Text& name, int position, std::span<const char> data);

  // Makes the file, cuts it, or adds zeros to it. A size of -1 deletes it.
  void resize(const Text& name, int size);

private:
  using PieceKey = std::pair<Text, int>;  // A file's name, and the piece's number.

  void checkSpace(std::int64_t bytes) const;
  std::string load(const PieceKey& key) const;
  void save(const PieceKey& key, std::string_view bytes);

  Ref<RecordStore> store_;
  std::map<PieceKey, int> recordIds_;
  std::map<Text, int> lengths_;
};

}  // namespace candybar::siemens
