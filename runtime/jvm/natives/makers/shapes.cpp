// What the Nokia UI API paints in a colour with alpha: polygons and blank images.

#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "base/limits.h"
#include "graphics/graphics.h"
#include "jvm/natives/midp/conversions.h"
#include "jvm/natives/natives.h"
#include "system/handset.h"

namespace candybar::jvm {
namespace {

struct NokiaPolygon {
  Point corner(std::size_t i) const { return {xs[i % xs.size()], ys[i % ys.size()]}; }

  // The part of `clip` that the polygon may touch.
  Rect reachWithin(const Rect& clip) const {
    const auto [left, right] = std::ranges::minmax(xs);
    const auto [top, bottom] = std::ranges::minmax(ys);
    const Point start{std::max(left, clip.x), std::max(top, clip.y)};
    const auto extent = [](int first, int last) {
      return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{last} - first + 1, 0,
                                                       std::numeric_limits<int>::max()));
    };
    return clip.intersection(Rect::at(start, {extent(start.x, right), extent(start.y, bottom)}));
  }

  void outline(Graphics& pen) const {
    for (std::size_t i = 0; i < xs.size(); ++i) pen.drawLine(corner(i), corner(i + 1));
  }

  // By the even-odd rule, and with the edges, as MIDP fills a triangle.
  void fill(Graphics& pen, const Rect& area) const {
    if (xs.size() == 3) return pen.fillTriangle(corner(0), corner(1), corner(2));
    HeapVector<int> crossings(pen.heap());
    for (int row = 0; row < area.height; ++row) {
      const Point start = area.origin() + Point{0, row};
      findCrossings(start, area.width, crossings);
      for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        pen.fillRect(
            Rect::at(start + Point{crossings[i], 0}, {crossings[i + 1] - crossings[i], 1}));
      }
    }
    const int style = pen.getStrokeStyle();
    pen.setStrokeStyle(Graphics::SOLID);
    outline(pen);
    pen.setStrokeStyle(style);
  }

  // The first pixel after each edge that crosses a row, from the row's start and in order.
  void findCrossings(Point start, int width, HeapVector<int>& crossings) const {
    crossings.clear();
    for (std::size_t i = 0; i < xs.size(); ++i) {
      const Point a = corner(i);
      const Point b = corner(i + 1);
      if ((a.y <= start.y) == (b.y <= start.y)) continue;
      const auto gap = [](double to, double from) { return to - from; };
      const double x = gap(a.x, start.x) + gap(b.x, a.x) * gap(start.y, a.y) / gap(b.y, a.y);
      crossings.push_back(static_cast<int>(std::clamp<double>(std::ceil(x), 0, width)));
    }
    std::ranges::sort(crossings);
  }

  std::span<const int> xs;
  std::span<const int> ys;
};

// Graphics blends only rectangles. So a translucent shape is painted on a stencil first, which
// also blends a pixel just once where the shape's parts overlap.
template <class Painter>
void paintWithAlpha(GraphicsContext& context, Graphics& g, Rect area, Argb color, Painter paint) {
  if (area.empty() || (color & alphaMask) == 0) return;
  if (color >= alphaMask) {
    const Argb before = g.argb();
    g.setArgb(color);
    paint(g);
    g.setArgb(before);
    return;
  }
  const Ref<Image> stencil = Image::createTransparent(g.heap(), area.size());
  const Ref<Graphics> pen = stencil->getGraphics(context);
  pen->translate(Point{} - area.origin());
  pen->setStrokeStyle(g.getStrokeStyle());
  paint(*pen);
  HeapVector<Argb> row(area.width, 0, g.heap());
  for (int y = 0; y < area.height; ++y) {
    std::ranges::transform(stencil->row(y), row.begin(),
                           [color](Argb pixel) { return pixel != 0 ? color : 0; });
    g.draw({{row.data()}, Rect::at(area.origin() + Point{0, y}, {area.width, 1})});
  }
}

void paintNokiaPolygon(GraphicsContext& context, Graphics& g, Slice<const int> xs,
                       Slice<const int> ys, Argb color, bool filled) {
  if (xs.empty()) return;
  if (xs.size() > limits::polygonPoints) {
    throw IllegalArgumentException(
        fmt::format("a polygon has at most {} points", limits::polygonPoints));
  }
  const NokiaPolygon polygon{xs, ys};
  const Rect area = polygon.reachWithin(g.clip());
  g.heap().noteWork(xs.size() * area.height * 128);
  paintWithAlpha(context, g, area, color,
                 [&](Graphics& pen) { filled ? polygon.fill(pen, area) : polygon.outline(pen); });
}

Ref<Image> createImageOfColor(Heap& heap, GraphicsContext& context, Size size, Argb color) {
  Ref<Image> image =
      color >= alphaMask ? Image::create(heap, size) : Image::createTransparent(heap, size);
  paintWithAlpha(context, *image->getGraphics(context), image->bounds(), color,
                 [&](Graphics& pen) { pen.fillRect(image->bounds()); });
  return image;
}

bool screenHasColor(Machine& machine) {
  return hasColour(machine.settings);
}

constexpr Native directPenNatives[] = {
    {"hasColor", bound<screenHasColor>},
    {"paintPolygon", bound<paintNokiaPolygon>},
    {"setArgb", bound<&Graphics::setArgb>},
    {"argbOf", bound<&Graphics::argb>},
};
constexpr Native directUtilsNatives[] = {{"createImage", bound<createImageOfColor>}};

}  // namespace

NativeClasses nokiaShapeClasses() {
  return {
      {"com/nokia/mid/ui/DirectPen", directPenNatives},
      {"com/nokia/mid/ui/DirectUtils", directUtilsNatives},
  };
}

}  // namespace candybar::jvm
