// DirectGraphics.drawPixels and getPixels. Each costs what its visible part costs.

#include <fmt/core.h>

#include <vector>

#include "graphics/graphics.h"
#include "jvm/natives/midp/conversions.h"
#include "jvm/natives/nokia/nokia.h"
#include "jvm/natives/nokia/pixel_formats.h"
#include "lcdui/display.h"
#include "lcdui/displayable.h"

namespace candybar::jvm {
namespace {

// An array of pixels, or of their transparency, that is known to hold the whole picture.
template <class Element>
class PackedPixels {
public:
  PackedPixels(std::span<Element> elements, const PackedLayout& layout, int bits)
      : elements_(elements), layout_(layout), mask_(~0U >> (32 - bits)) {
    layout.check(std::ssize(elements));
  }

  std::uint32_t get(Point pixel) const {
    const auto [index, shift] = layout_.placeOf(pixel);
    return static_cast<std::uint32_t>(elements_[index]) >> shift & mask_;
  }

  void set(Point pixel, std::uint32_t value) const {
    const auto [index, shift] = layout_.placeOf(pixel);
    const std::uint32_t others = static_cast<std::uint32_t>(elements_[index]) & ~(mask_ << shift);
    elements_[index] = static_cast<Element>(others | value << shift);
  }

private:
  std::span<Element> elements_;
  PackedLayout layout_;
  std::uint32_t mask_;
};

template <class Element>
const NokiaPixelFormat& checkedPixelFormat(int number, Size size) {
  if (size.width < 0 || size.height < 0) {
    throw IllegalArgumentException(fmt::format("size {}x{} is negative", size.width, size.height));
  }
  return NokiaPixelFormat::find(number, 8 * sizeof(Element));
}

// `area` has the corner of the result, and the size of the source.
template <class ColorAt>
void drawTurnedPixels(Graphics& g, Rect area, Transform turn, Opacity opacity, ColorAt colorAt) {
  const Size size = turn.apply(area.size());
  const Rect visible = g.clip().intersection(Rect::at(area.origin(), size));
  if (visible.empty()) return;
  // Each transform undoes itself, but for the two quarter turns, which undo each other.
  const bool quarterTurn = turn.swapsAxes() && turn.flipsX() != turn.flipsY();
  const Transform back(quarterTurn ? turn.number() ^ 3 : turn.number());
  std::vector<Argb> row(visible.width);
  for (int y = 0; y < visible.height; ++y) {
    const Point start = visible.origin() + Point{0, y};
    for (int x = 0; x < visible.width; ++x) {
      row[x] = colorAt(back.apply(start - area.origin() + Point{x, 0}, size));
    }
    g.draw({{row.data()}, Rect::at(start, {visible.width, 1}), opacity});
  }
}

// On the screen, a canvas starts below its title and ticker.
Point originInTarget(Display& display, const Graphics& g) {
  const bool onScreen = &g.target() == &display.lcd().image() && display.shown() != nullptr;
  return g.view().translation + (onScreen ? display.shown()->contentArea().origin() : Point{});
}

// Visits the part of `area` that the image has, by its place in the area.
template <class Visitor>
void visitTargetPixels(Platform& platform, const Graphics& g, Rect area, Visitor visit) {
  const Image& image = g.target();
  area = area.translated(originInTarget(*platform.display, g));
  const Rect inside = image.bounds().intersection(area);
  for (int y = inside.y; y < inside.bottom(); ++y) {
    for (int x = inside.x; x < inside.right(); ++x) {
      visit(Point{x, y} - area.origin(), image.row(y)[x]);
    }
  }
}

template <class Element>
void drawWordPixels(Graphics& g, std::span<const Element> data, bool transparency, int offset,
                    int scanlength, Rect area, int transform, int type) {
  const NokiaPixelFormat format = checkedPixelFormat<Element>(type, area.size());
  if (area.empty()) return;
  const PackedPixels pixels(data, {format, offset, scanlength, area.size()}, format.bits);
  const bool blends = transparency && format.alpha.exists();
  drawTurnedPixels(g, area, Transform(transform), blends ? Opacity::translucent : Opacity::opaque,
                   [&](Point at) { return format.decode(pixels.get(at)); });
}

void drawBytePixels(Graphics& g, ByteSpan data, std::optional<ByteSpan> maskData, int offset,
                    int scanlength, Rect area, int transform, int type) {
  if (!maskData) return drawWordPixels(g, data, false, offset, scanlength, area, transform, type);
  const NokiaPixelFormat format = checkedPixelFormat<char>(type, area.size());
  if (area.empty()) return;
  const PackedLayout layout(format, offset, scanlength, area.size());
  const PackedPixels pixels(data, layout, format.bits);
  const PackedPixels mask(*maskData, layout, format.bits);
  const PixelChannel alpha(format.bits, 0);
  drawTurnedPixels(g, area, Transform(transform), Opacity::translucent, [&](Point at) {
    return (format.decode(pixels.get(at)) & ~alphaMask) | alpha.level(mask.get(at)) << 24;
  });
}

template <class Element>
void getWordPixels(Platform& platform, Graphics& g, std::span<Element> data, int offset,
                   int scanlength, Rect area, int type) {
  const NokiaPixelFormat format = checkedPixelFormat<Element>(type, area.size());
  if (area.empty()) return;
  const PackedPixels pixels(data, {format, offset, scanlength, area.size()}, format.bits);
  visitTargetPixels(platform, g, area,
                    [&](Point at, Argb color) { pixels.set(at, format.encode(color)); });
}

void getBytePixels(Platform& platform, Graphics& g, std::span<char> data,
                   std::optional<std::span<char>> maskData, int offset, int scanlength, Rect area,
                   int type) {
  getWordPixels(platform, g, data, offset, scanlength, area, type);
  if (!maskData || area.empty()) return;
  const NokiaPixelFormat format = checkedPixelFormat<char>(type, area.size());
  const PackedPixels mask(*maskData, {format, offset, scanlength, area.size()}, format.bits);
  const PixelChannel alpha(format.bits, 0);
  visitTargetPixels(platform, g, area,
                    [&](Point at, Argb color) { mask.set(at, alpha.pack(color >> 24)); });
}

constexpr Native nokiaPixelNatives[] = {
    {"draw", bound<drawWordPixels<Argb>>},
    {"draw", bound<drawWordPixels<std::int16_t>>},
    {"draw", bound<drawBytePixels>},
    {"get", bound<getWordPixels<Argb>>},
    {"get", bound<getWordPixels<std::int16_t>>},
    {"get", bound<getBytePixels>},
};

}  // namespace

NativeClasses nokiaPixelClasses() {
  return {{"com/nokia/mid/ui/Pixels", nokiaPixelNatives}};
}

}  // namespace candybar::jvm
