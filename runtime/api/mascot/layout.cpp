#include "mascot/layout.h"

#include <fmt/core.h>

#include <numbers>

#include "base/exceptions.h"
#include "host/trigonometry.h"
#include "mascot/arithmetic.h"

namespace candybar::mascot {
namespace {

bool areDepths(int near, int far) {
  return near >= 1 && near < far && far <= 32767;
}

bool isViewAngle(int angle) {
  return angle >= 1 && angle < one / 2;
}

void checkDepths(int near, int far) {
  if (areDepths(near, far)) return;
  throw IllegalArgumentException(
      fmt::format("the depths {} and {} do not rise within 1 to 32767", near, far));
}

void checkPlane(Size size) {
  if (size.width >= 0 && size.height >= 0) return;
  throw IllegalArgumentException(
      fmt::format("a plane of {}x{} has a negative side", size.width, size.height));
}

// Spreads a plane, whose sides are multiplied by `scale`, over the target.
std::optional<Projection> spreading(Size plane, double scale, Size target) {
  if (plane.width <= 0 || plane.height <= 0) return std::nullopt;
  return Projection{static_cast<float>(scale * target.width / plane.width),
                    static_cast<float>(scale * target.height / plane.height)};
}

std::optional<Projection> spanning(int angle, Size target) {
  if (!isViewAngle(angle)) return std::nullopt;
  const double tangent = exactTangent(angle * std::numbers::pi / one);
  const auto scale = static_cast<float>(target.width / (2 * tangent));
  return Projection{scale, scale};
}

}  // namespace

void Layout::setScale(int x, int y) {
  kind = byScale;
  scaleX = x;
  scaleY = y;
}

void Layout::setParallelSize(Size size) {
  checkPlane(size);
  kind = bySize;
  parallelSize = size;
}

void Layout::setPerspectiveByAngle(int nearZ, int farZ, int viewAngle) {
  checkDepths(nearZ, farZ);
  if (!isViewAngle(viewAngle)) {
    throw IllegalArgumentException(fmt::format("the angle {} is outside 1 to 2047", viewAngle));
  }
  kind = byAngle;
  near = nearZ;
  far = farZ;
  angle = viewAngle;
}

void Layout::setPerspectiveByNearPlane(int nearZ, int farZ, Size size) {
  checkDepths(nearZ, farZ);
  checkPlane(size);
  kind = byNearPlane;
  near = nearZ;
  far = farZ;
  nearPlane = size;
}

std::optional<Projection> Layout::projectionOnto(Size target) const {
  if (kind == byScale) {
    return Projection{static_cast<float>(scaleX) / one, static_cast<float>(scaleY) / one};
  }
  if (kind == bySize) return spreading(parallelSize, 1, target);
  if (!areDepths(near, far)) return std::nullopt;
  std::optional<Projection> projection =
      kind == byAngle ? spanning(angle, target) : spreading(nearPlane, near * one, target);
  if (projection) projection->perspective = {static_cast<float>(near), static_cast<float>(far)};
  return projection;
}

}  // namespace candybar::mascot
