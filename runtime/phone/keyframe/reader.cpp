#include "phone/keyframe/reader.h"

#include <fmt/core.h>

#include <msgpack/null_visitor.hpp>
#include <msgpack/parse.hpp>
#include <msgpack/unpack.hpp>

#include "base/state_error.h"
#include "base/text.h"

namespace candybar {
namespace {

using Node = msgpack::object;
using NodeType = msgpack::type::object_type;

// Of records and lists in the file, and of those being read, where one object leads to the next.
constexpr std::size_t deepestInFile = 32;
constexpr std::size_t deepestBeingRead = 1000;

// Each value takes a byte at least. The parser makes room for a whole list when it meets its
// length, so lengths that the file cannot back must be caught first.
struct LengthCheck : msgpack::null_visitor {
  bool start_array(std::uint32_t length) { return claim(length); }
  bool start_map(std::uint32_t length) { return claim(std::size_t{2} * length); }
  bool end_array() { return --depth, true; }
  bool end_map() { return --depth, true; }

  bool claim(std::size_t count) {
    if (count > valuesLeft) return false;
    valuesLeft -= count;
    return ++depth < deepestInFile;
  }

  std::size_t valuesLeft;
  std::size_t depth = 0;
};

}  // namespace

// The parsed file, and the place in it.
struct KeyframeReader::Document {
  struct Cursor {
    const Node* container;
    std::uint32_t next = 0;
    const Node* chosen = nullptr;  // In a record.
    std::string_view key;
  };

  // Null if there is none.
  const Node* peek() const {
    if (open.empty()) return &handle.get();
    const Cursor& cursor = open.back();
    if (cursor.container->type == NodeType::MAP) return cursor.chosen;
    const auto& list = cursor.container->via.array;
    return cursor.next < list.size ? &list.ptr[cursor.next] : nullptr;
  }

  const Node& take(KeyframeReader& reader, NodeType type, NodeType orType) {
    const Node* value = peek();
    if (value == nullptr) reader.refuse("a value is missing");
    if (value->type != type && value->type != orType) reader.refuse("a value is of the wrong kind");
    if (!open.empty() && open.back().container->type == NodeType::ARRAY) ++open.back().next;
    return *value;
  }
  const Node& take(KeyframeReader& reader, NodeType type) { return take(reader, type, type); }

  void enter(KeyframeReader& reader, const Node& container, std::uint32_t next = 0) {
    if (open.size() == deepestBeingRead) reader.refuse("its objects are nested too deeply");
    open.push_back({&container, next});
  }

  msgpack::object_handle handle;
  std::vector<Cursor> open;
  const Node* objects = nullptr;
};

KeyframeReader::KeyframeReader(Heap& heap, std::string_view keyframe, MakeBlank makeBlank)
    : Fields(Purpose::loading, heap),
      document_(std::make_unique<Document>()),
      makeBlank_(std::move(makeBlank)) {
  LengthCheck check{{}, keyframe.size()};
  std::size_t length = 0;
  if (!msgpack::parse(keyframe.data(), keyframe.size(), length, check) ||
      length != keyframe.size()) {
    KeyframeReader::refuse("it is cut short, or is no MessagePack");
  }
  const auto leaveInPlace = [](NodeType, std::size_t, void*) { return true; };
  document_->handle = msgpack::unpack(keyframe.data(), keyframe.size(), leaveInPlace);
}

KeyframeReader::~KeyframeReader() = default;

void KeyframeReader::findObjects() {
  document_->objects = &document_->take(*this, NodeType::ARRAY);
  objects_.resize(document_->objects->via.array.size);
}

void KeyframeReader::bind(Object& object) {
  Entry& entry = objects_[integer(0, 1, std::ssize(objects_)) - 1];
  require(!entry.object, "one object stands for two");
  entry.object = &object;
}

void KeyframeReader::key(std::string_view name) {
  if (!isPresent(name, true)) refuse("a field is missing");
}

bool KeyframeReader::isPresent(std::string_view name, bool /*present*/) {
  Document::Cursor& cursor = document_->open.back();
  const auto& record = cursor.container->via.map;
  cursor.key = name;
  // Fields are mostly asked for in the order in which they were written.
  for (std::uint32_t tried = 0; tried < record.size; ++tried) {
    const auto& [stored, value] = record.ptr[cursor.next++ % record.size];
    if (stored.type == NodeType::STR &&
        name == std::string_view(stored.via.str.ptr, stored.via.str.size)) {
      cursor.chosen = &value;
      return true;
    }
  }
  return false;
}

std::int64_t KeyframeReader::integer(std::int64_t /*present*/, std::int64_t least,
                                     std::int64_t most) {
  const Node& value =
      document_->take(*this, NodeType::POSITIVE_INTEGER, NodeType::NEGATIVE_INTEGER);
  const std::int64_t number = value.type == NodeType::NEGATIVE_INTEGER
                                  ? value.via.i64
                                  : static_cast<std::int64_t>(value.via.u64);
  require(number >= least && number <= most, "a number is out of range");
  return number;
}

double KeyframeReader::real(double /*present*/) {
  // The packer writes a whole number as an integer.
  const Node* next = document_->peek();
  if (next != nullptr && next->type != NodeType::FLOAT64) {
    return static_cast<double>(integer(0, INT64_MIN, INT64_MAX));
  }
  return document_->take(*this, NodeType::FLOAT64).via.f64;
}

bool KeyframeReader::boolean(bool /*present*/) {
  return document_->take(*this, NodeType::BOOLEAN).via.boolean;
}

std::string_view KeyframeReader::bytes(std::string_view /*present*/) {
  const auto& stored = document_->take(*this, NodeType::BIN).via.bin;
  return stored.size == 0 ? "" : std::string_view(stored.ptr, stored.size);
}

bool KeyframeReader::exists(bool /*present*/) {
  const Node* next = document_->peek();
  if (next != nullptr && next->type != NodeType::NIL) return true;
  document_->take(*this, NodeType::NIL);
  return false;
}

Object* KeyframeReader::reference(Object* /*present*/, const ClassInfo& expected) {
  const std::int64_t number = integer(0, 0, std::ssize(objects_));
  if (number == 0) return nullptr;
  load(number - 1);
  if (loadsInProgress_ == 0) loadPostponed();
  Object* object = objects_[number - 1].object.get();
  require(object->classInfo().isA(expected), "an object is of the wrong class");
  return object;
}

Object* KeyframeReader::lateReference(Object* present, const ClassInfo& expected) {
  if (loadsInProgress_ == 0) return reference(present, expected);
  const std::int64_t number = integer(0, 0, std::ssize(objects_));
  if (number == 0) return nullptr;
  Object& object = enterObject(number - 1);
  end();
  end();
  require(object.classInfo().isA(expected), "an object is of the wrong class");
  postponed_.push_back(number - 1);
  return &object;
}

// Opens the list of objects and this one's record. The object is blank if it has not been loaded.
Object& KeyframeReader::enterObject(std::size_t index) {
  document_->enter(*this, *document_->objects, index);
  beginRecord();
  key("class");
  const std::string_view name = bytes({});
  Ref<Object>& object = objects_[index].object;
  if (!object) object = makeBlank_(name);
  require(object && object->storedName() == name, "an object is of an unknown class");
  return *object;
}

void KeyframeReader::load(std::size_t index) {
  if (std::exchange(objects_[index].isBegun, true)) return;
  ++loadsInProgress_;
  Object& object = enterObject(index);
  record("fields", [&] { object.listFields(*this); });
  end();
  end();
  --loadsInProgress_;
}

void KeyframeReader::loadPostponed() {
  while (!postponed_.empty()) {
    const std::size_t index = postponed_.back();
    postponed_.pop_back();
    load(index);
  }
}

void KeyframeReader::beginRecord() {
  document_->enter(*this, document_->take(*this, NodeType::MAP));
}

std::size_t KeyframeReader::beginList(std::size_t /*present*/) {
  const Node& list = document_->take(*this, NodeType::ARRAY);
  document_->enter(*this, list);
  return list.via.array.size;
}

void KeyframeReader::end() {
  document_->open.pop_back();
}

void KeyframeReader::refuse(std::string_view problem) {
  std::string_view field;
  for (const Document::Cursor& cursor : document_->open) {
    if (!cursor.key.empty()) field = cursor.key;
  }
  const std::string place = field.empty() ? "" : fmt::format(" (at '{}')", field);
  throw StateError({"keyframe", 0, printable(problem) + place});
}

}  // namespace candybar
