#include "gui/scaler.h"

#include <optional>
#include <vector>

#include "graphics/kernels.h"
#include "gui/enlarger.h"
#include "gui/reducer.h"

namespace candybar::window {

void drawScaled(const Bitmap& frame, Scale scale, SDL_Surface& surface, Point corner, Filter filter,
                int sharpness) {
  std::optional<LcdGrid> grid;
  if (sharpness > 1 && filter == Filter::lcd) {
    const Size cells{frame.size.width / sharpness, frame.size.height / sharpness};
    if (!scale.reduces()) grid.emplace(cells, scale);
    filter = Filter::sharp;
  }
  scale = scale.dividedBy(sharpness);
  const Size size = scale.apply(frame.size);
  const Rect area = Rect::at(corner, size).intersection({0, 0, surface.w, surface.h});
  if (area.empty()) return;
  std::optional<Reducer> reducer;
  std::optional<Enlarger> enlarger;
  if (scale.reduces()) {
    reducer.emplace(frame, scale);
  } else if (scale.down != 1 || (filter != Filter::sharp && scale.up != 1)) {
    enlarger.emplace(frame, scale, filter);
  }
  // On nearly every desktop the formats are the same, and rows are made in place.
  const bool inPlace = surface.format->format == SDL_PIXELFORMAT_RGB888 && area.width == size.width;
  std::vector<Argb> spareRow(inPlace ? 0 : size.width);
  auto* target = static_cast<std::byte*>(surface.pixels) + std::ptrdiff_t{area.y} * surface.pitch +
                 std::ptrdiff_t{area.x} * surface.format->BytesPerPixel;
  for (std::ptrdiff_t y = 0; y < area.height; ++y, target += surface.pitch) {
    Argb* row = inPlace ? reinterpret_cast<Argb*>(target) : spareRow.data();
    if (reducer) {
      reducer->makeRow(y, row);
    } else if (enlarger) {
      enlarger->makeRow(y, row);
    } else {
      const Argb* source = &frame.pixels[y / scale.up * frame.size.width];
      bestKernels().stretch(source, frame.size.width, scale.up, row);
    }
    if (grid) grid->dimRow(y, row);
    if (inPlace) continue;
    SDL_ConvertPixels(area.width, 1, SDL_PIXELFORMAT_RGB888, row, area.width * 4,
                      surface.format->format, target, surface.pitch);
  }
}

void copyTurned(const Bitmap& frame, int quarterTurns, Bitmap& turned) {
  turned.size = turnBy(quarterTurns).apply(frame.size);
  turned.pixels.resize(frame.pixels.size());
  // Where a pixel of the result lies in the frame.
  const auto offsetOf = [&](Point point) {
    const Point source = turnBy((4 - quarterTurns) % 4).apply(point, turned.size);
    return std::ptrdiff_t{source.y} * frame.size.width + source.x;
  };
  const std::ptrdiff_t first = offsetOf({0, 0});
  bestKernels().copy({turned.pixels.data(), turned.size.width, turned.size},
                     {&frame.pixels[first], offsetOf({1, 0}) - first, offsetOf({0, 1}) - first});
}

}  // namespace candybar::window
