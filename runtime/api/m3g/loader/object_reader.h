#pragma once

#include <array>
#include <span>

#include "base/geometry.h"
#include "m3g/loader/budget.h"
#include "m3g/loader/file_reader.h"
#include "m3g/loader/object_table.h"
#include "m3g/transform.h"

namespace candybar::m3g {

// Reads the data of one object, which have the compound types besides the fundamental ones.
class ObjectReader : public FileReader {
public:
  static constexpr std::size_t indexSize = 4;

  ObjectReader(FileReader data, Heap& heap, ObjectTable& table, LoadBudget& budget)
      : FileReader(data), heap_(heap), table_(table), budget_(budget) {}

  Heap& heap() const { return heap_; }
  LoadBudget& budget() const { return budget_; }

  // The count of an array, once it is certain that so many elements of at least this size follow,
  // and that the budget has room for them.
  std::size_t count(std::size_t elementSize);

  // As the API has them: 0x00RRGGBB and 0xAARRGGBB.
  int colorRgb();
  int colorRgba();

  Transform matrix();
  Rect rect() { return {int32(), int32(), int32(), int32()}; }
  std::span<const std::int8_t> byteArray();

  // A byte that stands for 0 to 1.
  float fraction() { return static_cast<float>(byte()) / 255; }

  template <std::size_t length>
  std::array<float, length> floats() {
    std::array<float, length> values{};
    for (float& value : values) value = float32();
    return values;
  }

  template <class T>
  T* nullable(ObjectTable::Use use = ObjectTable::Use::reference) {
    return static_cast<T*>(table_.use(uint32(), T::info, use));
  }

  template <class T>
  T& required() {
    return static_cast<T&>(requiredOf(T::info));
  }

private:
  Object3D& requiredOf(const ClassInfo& expected);

  Heap& heap_;
  ObjectTable& table_;
  LoadBudget& budget_;
};

}  // namespace candybar::m3g
