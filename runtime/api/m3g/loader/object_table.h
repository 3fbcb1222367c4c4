#pragma once

#include <cstdint>
#include <vector>

#include "m3g/object3d.h"

namespace candybar::m3g {

// The objects of one file so far, by the indices that the file knows them by.
class ObjectTable {
public:
  // An alignment reference does not keep its node alive, as the other references do.
  enum class Use : std::uint8_t { none, alignment, reference };

  bool isEmpty() const { return entries_.empty(); }
  std::uint32_t nextIndex() const { return firstIndex + entries_.size(); }
  void add(Ref<Object3D> object) { entries_.push_back({std::move(object)}); }

  // Null for index 0. Throws IOException unless it is that of an earlier object of the class.
  Object3D* use(std::uint32_t index, const ClassInfo& expected, Use use);

  // Those that nothing refers to, followed by those that only alignments do.
  std::vector<Ref<Object3D>> roots() const;

private:
  static constexpr std::uint32_t firstIndex = 2;  // The header is 1.

  struct Entry {
    Ref<Object3D> object;
    Use use = Use::none;
  };

  std::vector<Entry> entries_;
};

}  // namespace candybar::m3g
