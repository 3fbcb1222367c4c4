#include "raster/layer.h"

#include <algorithm>

#include "raster/vertex_store.h"

namespace candybar::raster {
namespace {

// An edge function is at most the guard band's area in pixels times the subpixels to a pixel. So
// each doubling of the band's side costs two bits of precision.
constexpr int mostSubpixelBits = 8;
constexpr int leastGuardSide = 2880;
constexpr int mostDoublings = 3;
constexpr int leastMargin = 16;

float withinUnit(float value) {
  return value > 0 ? std::min(value, 1.0F) : 0;
}

void placeGuardBand(Axis& axis, int side, int guardSide) {
  const int margin = (guardSide - side) / 2;
  axis.guardLow = -margin;
  axis.guardHigh = side + margin;
}

}  // namespace

Layer::Layer(const Target& target, bool isSharp) {
  const Buffers& buffers = isSharp ? target.sharp : target.buffers;
  magnification = isSharp ? target.sharpScale : 1;
  if (buffers.color.origin == nullptr) return;

  const Size size = buffers.color.size;
  Rect area = target.scissor.intersection(Rect::of(target.buffers.color.size));
  if (area.empty()) return;
  constexpr int longestSide = (leastGuardSide << mostDoublings) - leastMargin;
  area = Rect{area.x * magnification, area.y * magnification,
              std::min(area.width * magnification, longestSide),
              std::min(area.height * magnification, longestSide)}
             .intersection(Rect::of(size));
  if (area.empty()) return;

  corner = {area.x / blockSide * blockSide, area.y / blockSide * blockSide};
  scissor = Rect::at(area.origin() - corner, area.size());
  cutsBlocks = (area.x | area.y | area.width | area.height) % blockSide != 0;
  color = buffers.color.part({corner.x, corner.y, size.width - corner.x, size.height - corner.y});
  hasAlpha = target.hasAlpha;
  if (buffers.depth.size() >= depthCount(size)) {
    depthPitch = depthStride(size);
    depth = &buffers.depth[depthIndex(corner.x, corner.y, depthPitch)];
  }
  slotOffset = isSharp ? slot::nextLayer : 0;

  int doublings = 0;
  while (std::max(area.width, area.height) + leastMargin > leastGuardSide << doublings) ++doublings;
  subpixelBits = mostSubpixelBits - 2 * doublings;
  placeGuardBand(x, scissor.right(), leastGuardSide << doublings);
  placeGuardBand(y, scissor.bottom(), leastGuardSide << doublings);
  setViewport(target.viewport);

  depthScale = (withinUnit(target.farDepth) - withinUnit(target.nearDepth)) / 2;
  depthCentre = (withinUnit(target.farDepth) + withinUnit(target.nearDepth)) / 2;
}

void Layer::setViewport(const Rect& viewport) {
  x.scale = viewport.width * 0.5 * magnification;
  y.scale = viewport.height * -0.5 * magnification;
  x.centre = (viewport.x + viewport.width * 0.5) * magnification - corner.x;
  y.centre = (viewport.y + viewport.height * 0.5) * magnification - corner.y;
}

}  // namespace candybar::raster
