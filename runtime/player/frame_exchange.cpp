#include "player/frame_exchange.h"

#include <cstring>
#include <utility>

namespace candybar {
namespace {

// The standard algorithms would go pixel by pixel.
bool holds(const Bitmap& bitmap, std::span<const Argb> pixels) {
  return bitmap.pixels.size() == pixels.size() &&
         (pixels.empty() ||
          std::memcmp(pixels.data(), bitmap.pixels.data(), pixels.size_bytes()) == 0);
}

}  // namespace

void FrameExchange::put(Size size, std::span<const Argb> pixels, int sharpness,
                        std::span<const Argb> sharpPixels) {
  const bool isSame =
      latest().size == size && holds(latest(), pixels) && holds(latest().sharp, sharpPixels);
  if (isSame) return;
  const std::scoped_lock lock(mutex_);
  latest_ = 1 - taken_;
  ScreenFrame& frame = buffers_[latest_];
  frame.size = size;
  frame.pixels.assign(pixels.begin(), pixels.end());
  frame.sharpness = sharpness;
  frame.sharp.size = {size.width * sharpness, size.height * sharpness};
  frame.sharp.pixels.assign(sharpPixels.begin(), sharpPixels.end());
}

bool FrameExchange::take() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(taken_, latest_) != latest_;
}

}  // namespace candybar
