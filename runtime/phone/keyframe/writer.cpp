#include "phone/keyframe/writer.h"

#include <msgpack/pack.hpp>
#include <stdexcept>

namespace candybar {
namespace {

using Packer = msgpack::packer<KeyframeWriter>;

// Makes the packer leave four bytes for a count.
constexpr std::uint32_t longestCount = UINT32_MAX;

}  // namespace

KeyframeWriter::KeyframeWriter(Heap& heap) : Fields(Purpose::saving, heap) {
  bytes_.reserve(heap.used());
}

void KeyframeWriter::listObjects() {
  beginList(objects_.size());
  // NOLINTNEXTLINE(modernize-loop-convert): listing an object adds those that it refers to.
  for (std::size_t index = 0; index < objects_.size(); ++index) {
    Object& object = *objects_[index];
    beginRecord();
    key("class");
    bytes(object.storedName());
    record("fields", [&] { object.listFields(*this); });
    end();
  }
  end();
}

void KeyframeWriter::key(std::string_view name) {
  Packer(*this).pack_str(name.size()).pack_str_body(name.data(), name.size());
}

std::int64_t KeyframeWriter::integer(std::int64_t present, std::int64_t /*least*/,
                                     std::int64_t /*most*/) {
  Packer(nextValue()).pack_int64(present);
  return present;
}

double KeyframeWriter::real(double present) {
  Packer(nextValue()).pack_double(present);
  return present;
}

bool KeyframeWriter::boolean(bool present) {
  present ? Packer(nextValue()).pack_true() : Packer(nextValue()).pack_false();
  return present;
}

std::string_view KeyframeWriter::bytes(std::string_view present) {
  Packer(nextValue()).pack_bin(present.size()).pack_bin_body(present.data(), present.size());
  return present;
}

bool KeyframeWriter::exists(bool present) {
  if (!present) Packer(nextValue()).pack_nil();
  return present;
}

Object* KeyframeWriter::reference(Object* present, const ClassInfo& /*expected*/) {
  if (present != nullptr && numbers_.try_emplace(present, std::ssize(objects_) + 1).second) {
    objects_.push_back(present);
  }
  integer(present != nullptr ? numbers_[present] : 0, 0, 0);
  return present;
}

void KeyframeWriter::beginRecord() {
  Packer(nextValue()).pack_map(longestCount);
  opened();
}

std::size_t KeyframeWriter::beginList(std::size_t present) {
  Packer(nextValue()).pack_array(longestCount);
  opened();
  return present;
}

void KeyframeWriter::end() {
  const auto [countAt, count] = open_.back();
  open_.pop_back();
  for (int byte = 0; byte < 4; ++byte) {
    bytes_[countAt + byte] = static_cast<char>(count >> (24 - 8 * byte));
  }
}

void KeyframeWriter::refuse(std::string_view problem) {
  throw std::logic_error(std::string(problem));
}

KeyframeWriter& KeyframeWriter::nextValue() {
  if (!open_.empty()) ++open_.back().count;
  return *this;
}

void KeyframeWriter::opened() {
  open_.push_back({bytes_.size() - sizeof longestCount});
}

}  // namespace candybar
