#include "graphics/type/strokes.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

namespace candybar {
namespace {

void fillBox(Ink& ink, Rect box) {
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x) ink.pixels.push_back({x, y});
  }
}

// Whether the centre of a pixel, counted from the centre of an ellipse, lies inside it. The radii
// are in tenths of a pixel.
bool isInEllipse(Point pixel, std::int64_t across, std::int64_t down) {
  const std::int64_t x = (10 * pixel.x + 5) * down;
  const std::int64_t y = (10 * pixel.y + 5) * across;
  return x * x + y * y < across * across * down * down;
}

// The box that the curve at a point takes, which is empty unless the point is round. Two curves
// share the line between them.
Size curveAt(std::span<const StrokePoint> points, std::size_t index, const Nib& nib) {
  if (!points[index].isRound) return {};
  Size box = nib.size;
  for (const StrokePoint& neighbour : {points[index - 1], points[index + 1]}) {
    const Point way = neighbour.at - points[index].at;
    const auto room = [&](int length, int thickness) {
      const int whole = std::abs(length) + thickness;
      return std::min(nib.radius, neighbour.isRound ? (whole + 1) / 2 : whole);
    };
    if (way.x != 0) box.width = std::max(box.width, room(way.x, nib.size.width));
    if (way.y != 0) box.height = std::max(box.height, room(way.y, nib.size.height));
  }
  return box;
}

// `inward` points from the corner into the curve's box.
void drawCurve(Ink& ink, Point corner, Point inward, Size box, Size nib) {
  const int left = inward.x > 0 ? corner.x : corner.x + nib.width - box.width;
  const int top = inward.y > 0 ? corner.y : corner.y + nib.height - box.height;
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      // A tenth off the outside keeps a thin curve free of doubled pixels.
      if (!isInEllipse({x, y}, 10 * box.width - 1, 10 * box.height - 1)) continue;
      if (isInEllipse({x, y}, 10 * (box.width - nib.width), 10 * (box.height - nib.height))) {
        continue;
      }
      ink.pixels.push_back({left + (inward.x > 0 ? box.width - 1 - x : x),
                            top + (inward.y > 0 ? box.height - 1 - y : y)});
    }
  }
}

// A stem or a bar, less the curves at its ends.
void drawStraight(Ink& ink, Point from, Point to, Size firstCurve, Size lastCurve, Size nib) {
  if (to.x < from.x || to.y < from.y) {
    std::swap(from, to);
    std::swap(firstCurve, lastCurve);
  }
  Rect box{from.x, from.y, to.x - from.x + nib.width, to.y - from.y + nib.height};
  if (from.y == to.y) {
    box.x += firstCurve.width;
    box.width -= firstCurve.width + lastCurve.width;
  } else {
    box.y += firstCurve.height;
    box.height -= firstCurve.height + lastCurve.height;
  }
  fillBox(ink, box);
}

Point transposed(Point point) {
  return {point.y, point.x};
}

// One run of pixels in each row, in even steps from the top, so that mirrored lines match.
std::vector<Point> steepLine(Point from, Point to, Size nib) {
  if (to.y < from.y) std::swap(from, to);
  const int rows = to.y - from.y + nib.height;
  const int across = std::abs(to.x - from.x);
  // A thick line that leans needs longer runs to look as thick as a stem.
  const int extra =
      nib.height == 1 ? 0 : (nib.width * across * across * 3 / rows + 2 * rows) / (5 * rows);
  const int places = across - extra + 1;
  std::vector<Point> pixels;
  for (int row = 0; row < rows; ++row) {
    const int step = (2 * row + 1) * places / (2 * rows);
    const int left = to.x > from.x ? from.x + step : from.x - step - extra;
    for (int x = 0; x < nib.width + extra; ++x) pixels.push_back({left + x, from.y + row});
  }
  return pixels;
}

void drawDiagonal(Ink& ink, Point from, Point to, Size nib) {
  if (std::abs(to.y - from.y) >= std::abs(to.x - from.x)) {
    for (const Point pixel : steepLine(from, to, nib)) ink.pixels.push_back(pixel);
    return;
  }
  for (const Point pixel : steepLine(transposed(from), transposed(to), {nib.height, nib.width})) {
    ink.pixels.push_back(transposed(pixel));
  }
}

}  // namespace

void drawStroke(Ink& ink, std::span<const StrokePoint> points, const Nib& nib) {
  if (points.size() == 1) fillBox(ink, Rect::at(points[0].at, nib.size));
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point from = points[i - 1].at;
    const Point to = points[i].at;
    const Size curve = curveAt(points, i, nib);
    if (from.x != to.x && from.y != to.y) {
      drawDiagonal(ink, from, to, nib.size);
    } else {
      drawStraight(ink, from, to, curveAt(points, i - 1, nib), curve, nib.size);
    }
    if (points[i].isRound) drawCurve(ink, to, from - to + points[i + 1].at - to, curve, nib.size);
  }
}

}  // namespace candybar
