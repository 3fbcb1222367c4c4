#include "raster/clipper.h"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "raster/vertex_store.h"

namespace candybar::raster {
namespace {

// A corner of the clipped polygon. Its other values follow from its shares of the triangle's.
struct ClipPoint {
  std::array<double, 4> position;
  double secondShare;
  double thirdShare;
};

// The inside is where the dot product with a position is at least `least`.
struct ClipPlane {
  std::array<double, 4> normal;
  double least = 0;

  double distance(const ClipPoint& point) const {
    const auto& [x, y, z, w] = point.position;
    return normal[0] * x + normal[1] * y + normal[2] * z + normal[3] * w - least;
  }
};

// Seven planes add at most seven corners, unless rounding has dented the polygon.
struct ClipPolygon {
  std::array<ClipPoint, vertexBatch> points;
  int count = 0;

  void add(const ClipPoint& point) {
    if (count < vertexBatch) points[count++] = point;
  }
};

// Always from the inside outwards, so that the edge's direction makes no difference.
ClipPoint crossing(const ClipPoint& in, double inDistance, const ClipPoint& out,
                   double outDistance) {
  const double share = inDistance / (inDistance - outDistance);
  const auto between = [=](double from, double to) { return from + share * (to - from); };
  ClipPoint point{
      {}, between(in.secondShare, out.secondShare), between(in.thirdShare, out.thirdShare)};
  for (int i = 0; i < 4; ++i) point.position[i] = between(in.position[i], out.position[i]);
  return point;
}

// Returns false, and leaves `result` alone, if the whole polygon is inside.
bool cut(const ClipPolygon& polygon, const ClipPlane& plane, ClipPolygon& result) {
  std::array<double, vertexBatch> distances;
  bool isCut = false;
  for (int i = 0; i < polygon.count; ++i) {
    distances[i] = plane.distance(polygon.points[i]);
    isCut |= distances[i] < 0;
  }
  if (!isCut) return false;

  result.count = 0;
  for (int i = 0, before = polygon.count - 1; i < polygon.count; before = i++) {
    const bool isInside = distances[i] >= 0;
    if (isInside != (distances[before] >= 0)) {
      const int in = isInside ? i : before;
      const int out = isInside ? before : i;
      result.add(crossing(polygon.points[in], distances[in], polygon.points[out], distances[out]));
    }
    if (isInside) result.add(polygon.points[i]);
  }
  return true;
}

double blendOfCorners(const ClipPoint& point, double first, double second, double third) {
  return first + point.secondShare * (second - first) + point.thirdShare * (third - first);
}

Argb colorOfPoint(const ClipPoint& point, Argb first, Argb second, Argb third) {
  if (first == second && first == third) return first;
  Argb color = 0;
  for (const int shift : {0, 8, 16, 24}) {
    const double channel =
        blendOfCorners(point, first >> shift & 0xff, second >> shift & 0xff, third >> shift & 0xff);
    color |= static_cast<Argb>(std::clamp(channel + 0.5, 0.0, 255.0)) << shift;
  }
  return color;
}

void writePoint(const ClipPoint& point, const Corners& corners, bool flatShading, float* vertex) {
  const auto [a, b, c] = corners;
  for (int i = 0; i < 4; ++i) vertex[slot::x + i * slot::step] = point.position[i];
  for (int at = slot::fog; at < slot::frontColor; at += slot::step) {
    vertex[at] = blendOfCorners(point, a[at], b[at], c[at]);
  }
  for (const int at : {slot::frontColor, slot::backColor}) {
    const Argb last = colorAt(c, at);
    vertex[at] = std::bit_cast<float>(
        flatShading ? last : colorOfPoint(point, colorAt(a, at), colorAt(b, at), last));
  }
}

}  // namespace

int clipTriangle(const Layer& layer, const Corners& corners, bool flatShading, float* batch) {
  const auto& [xScale, xCentre, left, right] = layer.x;
  const auto& [yScale, yCentre, top, bottom] = layer.y;
  const std::array<ClipPlane, 7> planes{{
      {{0, 0, 1, 1}},
      {{0, 0, -1, 1}},
      {{0, 0, 0, 1}, leastW},
      {{xScale, 0, 0, double{xCentre} - left}},
      {{-xScale, 0, 0, double{right} - xCentre}},
      {{0, yScale, 0, double{yCentre} - top}},
      {{0, -yScale, 0, double{bottom} - yCentre}},
  }};

  std::array<ClipPolygon, 2> polygons;
  ClipPolygon* polygon = &polygons.front();
  ClipPolygon* spare = &polygons.back();
  for (int i = 0; i < 3; ++i) {
    const float* corner = corners[i];
    polygon->add({{corner[slot::x], corner[slot::y], corner[slot::z], corner[slot::w]},
                  i == 1 ? 1.0 : 0.0,
                  i == 2 ? 1.0 : 0.0});
  }
  for (const ClipPlane& plane : planes) {
    if (cut(*polygon, plane, *spare)) std::swap(polygon, spare);
  }
  for (int i = 0; i < polygon->count; ++i) {
    writePoint(polygon->points[i], corners, flatShading, batch + i);
  }
  return polygon->count;
}

}  // namespace candybar::raster
