#include "window/scaler.h"

#include "graphics/kernels.h"

namespace candybar::window {
namespace {

void reduceRows(const Argb* source, int width, int factor, Argb* row) {
  const auto count = static_cast<unsigned>(factor * factor);
  for (int left = 0; left + factor <= width; left += factor) {
    unsigned red = 0;
    unsigned green = 0;
    unsigned blue = 0;
    for (std::ptrdiff_t y = 0; y < factor; ++y) {
      for (const Argb pixel : std::span(source + y * width + left, factor)) {
        red += pixel >> 16 & 0xFF;
        green += pixel >> 8 & 0xFF;
        blue += pixel & 0xFF;
      }
    }
    *row++ = red / count << 16 | green / count << 8 | blue / count;
  }
}

}  // namespace

void drawScaled(const Bitmap& frame, Scale scale, SDL_Surface& surface, Point corner) {
  const Size size = scale.apply(frame.size);
  const Rect area = Rect::at(corner, size).intersection({0, 0, surface.w, surface.h});
  if (area.empty()) return;
  std::vector<Argb> row(size.width);
  auto* target = static_cast<std::byte*>(surface.pixels) + std::ptrdiff_t{area.y} * surface.pitch +
                 std::ptrdiff_t{area.x} * surface.format->BytesPerPixel;
  for (std::ptrdiff_t y = 0; y < area.height; ++y, target += surface.pitch) {
    const Argb* source = &frame.pixels[y * scale.down / scale.up * frame.size.width];
    if (scale.down > 1) {
      reduceRows(source, frame.size.width, scale.down, row.data());
    } else if (y % scale.up == 0) {
      bestKernels().stretch(source, frame.size.width, scale.up, row.data());
    }
    // On nearly every desktop the formats are the same, and this is a plain copy.
    SDL_ConvertPixels(area.width, 1, SDL_PIXELFORMAT_RGB888, row.data(), area.width * 4,
                      surface.format->format, target, surface.pitch);
  }
}

}  // namespace candybar::window
