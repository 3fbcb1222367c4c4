#pragma once

#include <array>
#include <mutex>
#include <span>

#include "graphics/bitmap.h"

namespace candybar {

// The phone's own pixels and, while they show sharper 3D, the same picture at a higher resolution.
struct ScreenFrame : Bitmap {
  int sharpness = 1;
  Bitmap sharp;  // Its sides are `sharpness` times as long. It has no pixels if that is 1.

  const Bitmap& sharpest() const { return sharpness > 1 ? sharp : *this; }
};

// Passes frames from the phone to a front end, which may be on another thread. Each is copied
// once, into whichever of two buffers the front end is not reading.
class FrameExchange {
public:
  // For the phone's side. A picture that equals the latest is not a new one.
  void put(Size size, std::span<const Argb> pixels, int sharpness = 1,
           std::span<const Argb> sharpPixels = {});
  const ScreenFrame& latest() const { return buffers_[latest_]; }

  // For the front end's side. Says whether there was a new picture. `taken` then stays as it is
  // until the next call.
  bool take();
  const ScreenFrame& taken() const { return buffers_[taken_]; }

private:
  std::mutex mutex_;
  std::array<ScreenFrame, 2> buffers_;
  std::size_t latest_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace candybar
