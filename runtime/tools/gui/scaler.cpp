#include "gui/scaler.h"

#include <optional>
#include <utility>

#include "graphics/kernels.h"
#include "gui/enlarger.h"

namespace candybar::window {
namespace {

// The pixels of the frame that one reduced pixel covers along an axis.
struct Footprint {
  std::ptrdiff_t first;
  std::vector<unsigned> shares;  // Of each, in 256ths.
};

std::vector<Footprint> footprintsAlong(int length, Scale scale) {
  std::vector<Footprint> footprints;
  // In these units a pixel of the frame is `up` long, and a reduced one `down`.
  for (int start = 0; start < length * scale.down; start += scale.down) {
    Footprint& footprint = footprints.emplace_back(Footprint{start / scale.up});
    // Rounding the running total makes the shares add up exactly.
    for (int edge = scale.up - start % scale.up, total = 0; total < 256; edge += scale.up) {
      const int before = std::exchange(total, std::min(edge, scale.down) * 256 / scale.down);
      footprint.shares.push_back(total - before);
    }
  }
  return footprints;
}

// Red and blue lie far enough apart to be weighed in one multiplication.
struct Blend {
  Argb redBlue = 0x800080;
  Argb green = 0x8000;

  void add(Argb pixel, unsigned share) {
    redBlue += (pixel & 0xFF00FF) * share;
    green += (pixel & 0xFF00) * share;
  }
  Argb result() const { return (redBlue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00); }
};

// Averages down the frame's columns, and then across.
class Reducer {
public:
  Reducer(const Bitmap& frame, Scale scale)
      : frame_(frame),
        across_(footprintsAlong(scale.apply(frame.size.width), scale)),
        down_(footprintsAlong(scale.apply(frame.size.height), scale)) {}

  void makeRow(std::size_t y, Argb* row) {
    columns_.assign(frame_.size.width, {});
    const Argb* pixel = &frame_.pixels[down_[y].first * frame_.size.width];
    for (const unsigned share : down_[y].shares) {
      for (Blend& column : columns_) column.add(*pixel++, share);
    }
    for (const auto& [first, shares] : across_) {
      Blend blend;
      const Blend* column = &columns_[first];
      for (const unsigned share : shares) blend.add(column++->result(), share);
      *row++ = blend.result();
    }
  }

private:
  const Bitmap& frame_;
  std::vector<Footprint> across_;
  std::vector<Footprint> down_;
  std::vector<Blend> columns_;
};

}  // namespace

void drawScaled(const Bitmap& frame, Scale scale, SDL_Surface& surface, Point corner,
                Filter filter) {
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
