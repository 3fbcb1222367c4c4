#include "makers/siemens_storage.h"

#include <algorithm>
#include <limits>

#include "base/fields.h"
#include "base/modified_utf8.h"
#include "media/cursors.h"
#include "rms/record_enumeration.h"

namespace candybar::siemens {
namespace {

constexpr TextView storeName = u"com.siemens.mp.io.File";
constexpr int formatVersion = 1;
constexpr int pieceSize = 4096;

struct Piece {
  Text name;
  int number;
  std::string bytes;
};

void appendNumber(std::string& record, std::size_t number, int size) {
  while (size-- > 0) record += static_cast<char>(number >> (8 * size));
}

// A MIDlet can open the store itself, so a record may hold anything.
Piece parsePiece(std::string_view record) {
  ByteCursor in(record);
  if (in.byte() != formatVersion && !in.overran()) {
    throw IOException("the files are of a later Candybar");
  }
  const std::uint32_t number = in.number(4);
  const std::string_view name = in.take(in.number(2));
  if (in.overran() || number >= std::numeric_limits<int>::max() / pieceSize / 2 ||
      in.rest().size() > pieceSize) {
    throw IOException("the files are damaged");
  }
  return {decodeModifiedUtf8(name), static_cast<int>(number), std::string(in.rest())};
}

Piece readPiece(const RecordStore& store, int recordId) {
  return parsePiece(store.getRecord(recordId).value_or(""));
}

}  // namespace

Storage::Storage(RecordStores& stores) : store_(stores.openRecordStore(storeName, true)) {
  const Ref<RecordEnumeration> all = store_->enumerateRecords(nullptr, nullptr, false);
  while (all->hasNextElement()) {
    const int recordId = all->nextRecordId();
    const auto [name, number, bytes] = readPiece(*store_, recordId);
    recordIds_[{name, number}] = recordId;
    lengths_[name] = std::max(length(name), number * pieceSize + static_cast<int>(bytes.size()));
  }
}

int Storage::length(const Text& name) const {
  const auto found = lengths_.find(name);
  return found != lengths_.end() ? found->second : -1;
}

void Storage::read(const Text& name, int position, std::span<char> into) const {
  while (!into.empty()) {
    const std::string piece = load({name, position / pieceSize});
    const std::size_t count = piece.copy(into.data(), into.size(), position % pieceSize);
    position += static_cast<int>(count);
    into = into.subspan(count);
  }
}

void Storage::write(const Text& name, int position, std::span<const char> data) {
  checkSpace(std::ssize(data));
  while (!data.empty()) {
    const PieceKey key{name, position / pieceSize};
    const int start = position % pieceSize;
    const int count = std::min(static_cast<int>(data.size()), pieceSize - start);
    std::string piece = load(key);
    piece.replace(start, count, data.data(), count);
    position += count;
    const int size = std::max(length(name), position);
    save(key, piece.substr(0, size - key.second * pieceSize));
    lengths_[name] = size;
    data = data.subspan(count);
  }
}

void Storage::resize(const Text& name, int size) {
  const int old = length(name);
  if (const int end = std::max(old, 0); size > end) {
    checkSpace(std::int64_t{size} - old);
    return write(name, end, HeapVector<char>(size - end, 0, store_->heap()));
  }
  const int last = size < 0 ? -1 : size / pieceSize;
  for (int number = old / pieceSize; number > last; --number) {
    if (const auto entry = recordIds_.extract({name, number})) store_->deleteRecord(entry.mapped());
  }
  lengths_.erase(name);
  if (size < 0) return;
  save({name, last}, load({name, last}).substr(0, size % pieceSize));
  lengths_[name] = size;
}

void Storage::checkSpace(std::int64_t bytes) const {
  if (bytes > spaceAvailable()) throw IOException("the phone's storage is full");
}

// Gives a whole piece, with zeros where nothing is stored.
std::string Storage::load(const PieceKey& key) const {
  const auto found = recordIds_.find(key);
  std::string bytes = found != recordIds_.end() ? readPiece(*store_, found->second).bytes : "";
  bytes.resize(pieceSize);
  return bytes;
}

void Storage::save(const PieceKey& key, std::string_view bytes) {
  const std::string name = encodeModifiedUtf8(key.first);
  std::string record;
  appendNumber(record, formatVersion, 1);
  appendNumber(record, key.second, 4);
  appendNumber(record, name.size(), 2);
  record.append(name).append(bytes);
  const int size = static_cast<int>(record.size());
  if (const auto found = recordIds_.find(key); found != recordIds_.end()) {
    store_->setRecord(found->second, record, 0, size);
  } else {
    recordIds_[key] = store_->addRecord(record, 0, size);
  }
}

// The index is stored, since reading it again would take emulated time.
void Storage::listFields(Fields& fields) {
  fields.notNull("store", store_);
  fields("recordIds", recordIds_);
  fields("lengths", lengths_);
  for (const auto& [name, size] : lengths_) {
    fields.require(size >= 0 && size <= std::numeric_limits<int>::max() / 4 * 3,
                   "a file's length is out of range");
  }
}

}  // namespace candybar::siemens
