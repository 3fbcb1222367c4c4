#include "gui/reducer.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "gui/pixel_vectors.h"

namespace candybar::window {
namespace {

// Footprints that cover nothing are added to fill a vector.
Reducer::Footprints footprintsAlong(int length, Scale scale) {
  const auto [up, down] = scale;
  const std::size_t padded = paddedToLanes(length);
  Reducer::Footprints footprints{.first = std::vector<int>(padded)};
  for (int index = 0; index < length; ++index) {
    // In these units a pixel of the frame is `up` long, and a reduced one `down`.
    const int start = index * down;
    footprints.first[index] = start / up;
    std::size_t tap = 0;
    // Rounding the running total makes the shares add up exactly.
    for (int edge = up - start % up, total = 0; total < 256; edge += up, ++tap) {
      if (tap == footprints.taps) footprints.shares.resize(++footprints.taps * padded);
      const int before = std::exchange(total, std::min(edge, down) * 256 / down);
      footprints.shares[tap * padded + index] = (total - before) * bothHalves;
    }
  }
  return footprints;
}

// A weighted sum for each pixel of a vector. The low bytes of the channel pairs are weighed in one
// multiplication, and the high ones in another.
struct WeightedSums {
  Channels low = Channels{} + 0x80;
  Channels high = low;

  void add(Pixels pixels, Pixels shares) {
    low += (reinterpret_cast<Channels>(pixels) & 0xFF) * reinterpret_cast<Channels>(shares);
    high += (reinterpret_cast<Channels>(pixels) >> 8) * reinterpret_cast<Channels>(shares);
  }

  void store(Argb* to, int count) const {
    const Pixels result = reinterpret_cast<Pixels>(low >> 8 | (high & 0xFF00)) & ~alphaMask;
    std::memcpy(to, &result, count * sizeof(Argb));
  }
};

// Calls `step` with the start and the length of each vector of a row. Only the last can be short.
template <class Step>
void forEachVector(int width, Step step) {
  const int body = width / lanes * lanes;
  for (int x = 0; x < body; x += lanes) step(x, lanes);
  if (body < width) step(body, width - body);
}

}  // namespace

Reducer::Reducer(const Bitmap& frame, Scale scale)
    : frame_(frame),
      width_(scale.apply(frame.size.width)),
      across_(footprintsAlong(width_, scale)),
      down_(footprintsAlong(scale.apply(frame.size.height), scale)),
      columns_(frame.size.width + across_.taps) {}

[[gnu::flatten]] void Reducer::makeRow(std::size_t y, Argb* row) {
  averageColumns(y);
  const Argb* columns = columns_.data();
  const int* first = across_.first.data();
  const std::uint32_t* shares = across_.shares.data();
  const std::size_t taps = across_.taps;
  const std::size_t tapStep = across_.first.size();
  forEachVector(width_, [=](int x, int count) {
    WeightedSums sums;
    for (std::size_t tap = 0; tap < taps; ++tap) {
      const Argb* from = columns + tap;
      sums.add(Pixels{from[first[x]], from[first[x + 1]], from[first[x + 2]], from[first[x + 3]]},
               load<Pixels>(shares + tap * tapStep + x));
    }
    sums.store(row + x, count);
  });
}

void Reducer::averageColumns(std::size_t y) {
  const auto [width, height] = frame_.size;
  const Argb* top = &frame_.pixels[std::ptrdiff_t{down_.first[y]} * width];
  const std::uint32_t* shares = &down_.shares[y];
  const std::size_t taps = std::min<std::size_t>(down_.taps, height - down_.first[y]);
  const std::size_t tapStep = down_.first.size();
  forEachVector(width, [=, stride = width, columns = columns_.data()](int x, int count) {
    WeightedSums sums;
    for (std::size_t tap = 0; tap < taps; ++tap) {
      Pixels pixels{};
      std::memcpy(&pixels, top + tap * stride + x, count * sizeof(Argb));
      sums.add(pixels, Pixels{} + shares[tap * tapStep]);
    }
    sums.store(columns + x, count);
  });
}

}  // namespace candybar::window
