#include "gui/enlarger.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <utility>

#include "gui/pixel_vectors.h"

namespace candybar::window {
namespace {

using PixelPairs = std::uint64_t __attribute__((vector_size(16)));

constexpr std::uint32_t wholeShare = 256 * bothHalves;

struct Mix {
  int first;
  double firstShare;
  double secondShare;
};

// The two functions below take where a new pixel starts and ends, in the frame's pixels.

// Blends by the distance between centres.
Mix smoothMix(double start, double end, int length) {
  const double centre = std::clamp((start + end - 1) / 2, 0.0, length - 1.0);
  const int first = static_cast<int>(centre);
  return {first, 1 - (centre - first), centre - first};
}

// Weighs by the area covered, so only a pixel across an edge is a blend. Each of the frame's pixels
// ends in a line that takes away `darkness` of its light. That too is weighed by area, so all lines
// are equally heavy at any scale.
Mix cellMix(double start, double end, double lineWidth, double darkness) {
  const auto light = [&](double cell) {
    const auto overlap = [&](double from) {
      return std::max(std::min(end, cell + 1) - std::max(start, from), 0.0);
    };
    return (overlap(cell) - darkness * overlap(cell + 1 - lineWidth)) / (end - start);
  };
  const double first = std::floor(start);
  return {static_cast<int>(first), light(first), light(first + 1)};
}

// The last tap is repeated to fill a vector.
Enlarger::Taps tapsAlong(int length, Scale scale, Filter filter) {
  const double factor = static_cast<double>(scale.up) / scale.down;
  const double lineWidth = std::max(std::floor(factor / 4), 1.0) / factor;
  // In small cells the lines are much of the picture, so they are fainter. Below 2 they make bands.
  const double darkness = filter == Filter::lcd && factor >= 2 ? std::min(factor / 10, 0.4) : 0;
  const int count = scale.apply(length);
  const int padded = paddedToLanes(count);
  Enlarger::Taps taps{std::vector<int>(padded), std::vector<std::uint32_t>(padded),
                      std::vector<std::uint32_t>(padded)};
  const auto in256ths = [](double share) {
    return static_cast<std::uint32_t>(share * 512 + 1) / 2;
  };
  for (int index = 0; index < padded; ++index) {
    const double edge = static_cast<double>(std::min(index, count - 1)) * scale.down;
    const double start = edge / scale.up;
    const double end = (edge + scale.down) / scale.up;
    const Mix mix = filter == Filter::smooth ? smoothMix(start, end, length)
                                             : cellMix(start, end, lineWidth, darkness);
    // Rounding the total keeps a plain colour plain.
    const std::uint32_t firstShare = in256ths(mix.firstShare);
    taps.first[index] = mix.first;
    taps.firstShare[index] = firstShare * bothHalves;
    taps.secondShare[index] =
        (in256ths(mix.firstShare + mix.secondShare) - firstShare) * bothHalves;
  }
  return taps;
}

std::vector<std::uint32_t> lightAlong(int cells, Scale scale) {
  Enlarger::Taps taps = tapsAlong(cells, scale, Filter::lcd);
  std::ranges::transform(taps.firstShare, taps.secondShare, taps.firstShare.begin(), std::plus());
  return std::move(taps.firstShare);
}

// The low bytes of the channel pairs are weighed in one multiplication, and the high ones in
// another.
void storeMix(Channels first, Channels firstShares, Channels second, Channels secondShares,
              Argb* to) {
  const Channels low = (first & 0xFF) * firstShares + (second & 0xFF) * secondShares;
  const Channels high = (first >> 8) * firstShares + (second >> 8) * secondShares;
  const Channels mixed = low >> 8 | (high & 0xFF00);
  std::memcpy(to, &mixed, sizeof mixed);
}

}  // namespace

Enlarger::Enlarger(const Bitmap& frame, Scale scale, Filter filter)
    : frame_(frame),
      width_(scale.apply(frame.size.width)),
      across_(tapsAlong(frame.size.width, scale, filter)),
      down_(tapsAlong(frame.size.height, scale, filter)),
      paddedRow_(frame.size.width + 1) {
  widened_.fill(std::vector<Argb>(across_.first.size()));
}

void Enlarger::makeRow(std::size_t y, Argb* row) {
  const Argb* upper = widened(down_.first[y]);
  if (down_.firstShare[y] == wholeShare) {
    std::memcpy(row, upper, width_ * sizeof(Argb));
    return;
  }
  const Argb* lower = down_.secondShare[y] == 0 ? upper : widened(down_.first[y] + 1);
  const auto upperShares = reinterpret_cast<Channels>(Pixels{} + down_.firstShare[y]);
  const auto lowerShares = reinterpret_cast<Channels>(Pixels{} + down_.secondShare[y]);
  const auto mixAt = [&](int x, Argb* to) {
    storeMix(load<Channels>(upper + x), upperShares, load<Channels>(lower + x), lowerShares, to);
  };
  const int body = width_ / lanes * lanes;
  for (int x = 0; x < body; x += lanes) mixAt(x, row + x);
  if (body == width_) return;
  std::array<Argb, lanes> tail{};
  mixAt(body, tail.data());
  std::copy_n(tail.begin(), width_ - body, row + body);
}

const Argb* Enlarger::widened(int sourceY) {
  Argb* row = widened_[sourceY % 2].data();
  if (std::exchange(widenedY_[sourceY % 2], sourceY) == sourceY) return row;
  std::copy_n(&frame_.pixels[std::ptrdiff_t{sourceY} * frame_.size.width], frame_.size.width,
              paddedRow_.begin());
  const Argb* source = paddedRow_.data();
  const int* first = across_.first.data();
  const std::uint32_t* firstShares = across_.firstShare.data();
  const std::uint32_t* secondShares = across_.secondShare.data();
  const auto twoPairsAt = [&](std::size_t x) {
    return reinterpret_cast<Pixels>(PixelPairs{load<std::uint64_t>(source + first[x]),
                                               load<std::uint64_t>(source + first[x + 1])});
  };
  for (std::size_t x = 0, count = across_.first.size(); x < count; x += lanes) {
    const Pixels left = twoPairsAt(x);
    const Pixels right = twoPairsAt(x + 2);
    storeMix(reinterpret_cast<Channels>(__builtin_shufflevector(left, right, 0, 2, 4, 6)),
             load<Channels>(firstShares + x),
             reinterpret_cast<Channels>(__builtin_shufflevector(left, right, 1, 3, 5, 7)),
             load<Channels>(secondShares + x), row + x);
  }
  return row;
}

LcdGrid::LcdGrid(Size cells, Scale scale)
    : width_(scale.apply(cells.width)),
      across_(lightAlong(cells.width, scale)),
      down_(lightAlong(cells.height, scale)) {}

void LcdGrid::dimRow(std::size_t y, Argb* row) const {
  const auto dimAt = [this, rowLight = down_[y]](int x, Argb* pixels) {
    storeMix(load<Channels>(pixels), load<Channels>(&across_[x]), Channels{}, Channels{}, pixels);
    if (rowLight == wholeShare) return;
    storeMix(load<Channels>(pixels), reinterpret_cast<Channels>(Pixels{} + rowLight), Channels{},
             Channels{}, pixels);
  };
  const int body = width_ / lanes * lanes;
  for (int x = 0; x < body; x += lanes) dimAt(x, row + x);
  if (body == width_) return;
  std::array<Argb, lanes> tail{};
  std::copy_n(row + body, width_ - body, tail.begin());
  dimAt(body, tail.data());
  std::copy_n(tail.begin(), width_ - body, row + body);
}

}  // namespace candybar::window
