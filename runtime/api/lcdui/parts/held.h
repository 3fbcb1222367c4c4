// Texts and images that a screen keeps for the MIDlet, either of which may be null.
#pragma once

#include <optional>

#include "base/text.h"
#include "graphics/image.h"

namespace candybar {

using HeldText = std::optional<HeapText>;

inline HeldText holdText(Heap& heap, std::optional<TextView> text) {
  return text ? HeldText(HeapText(*text, heap)) : std::nullopt;
}

inline TextView textOrEmpty(const HeldText& text) {
  return text ? TextView(*text) : TextView();
}

// MIDP shows a mutable image as it was when it was handed over, but gives back the image itself.
class HeldImage {
public:
  HeldImage(Image* image = nullptr)
      : source_(image), snapshot_(image != nullptr ? Image::createCopy(*image) : nullptr) {}

  const Ref<Image>& source() const { return source_; }
  const Image* snapshot() const { return snapshot_.get(); }
  Size size() const { return snapshot_ ? snapshot_->size() : Size(); }

  void listFields(Fields& fields);

private:
  Ref<Image> source_;
  Ref<Image> snapshot_;
};

}  // namespace candybar
