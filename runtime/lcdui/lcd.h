#pragma once

#include <cstdint>

#include "graphics/image.h"
#include "system/machine.h"

namespace candybar {

// The phone's screen: its pixels, and the pace at which they can change.
class Lcd {
public:
  explicit Lcd(Machine& machine);

  Image& image() const { return *image_; }
  std::int64_t frameCount() const { return frameCount_; }

  // Sleeps until a frame interval after the last turn, pro rata for `part` of `whole`.
  void awaitTurn(Size part, Size whole);

  // Tells the observers that the image is a new frame.
  void present();

  // No later change is a frame.
  void freeze() { frozen_ = true; }

private:
  Machine& machine_;
  Ref<Image> image_;
  Time interval_;
  Time lastTurn_;
  std::int64_t frameCount_ = 0;
  bool frozen_ = false;
};

}  // namespace candybar
