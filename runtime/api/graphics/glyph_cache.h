#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/text.h"
#include "graphics/font_library.h"
#include "graphics/pixels.h"

namespace candybar {

// The metrics depend only on the font size, so a layout needs no font file and is the same on every
// host.
struct LineMetrics {
  // Unless it is a handset's, the line is as tall as its characters can be.
  explicit LineMetrics(const TypeStyle& style);

  int baseline;
  int height;
  int capitals;  // Their height.
  int stroke;    // The thickness of an underline, and its distance from the baseline.
};

// Measures and draws text in one style. A glyph is stored as one 32-bit word for each column of
// pixels, so a line of text is assembled with a few ORs and then painted in one pass. Text that is
// taller than 32 pixels is cut into horizontal bands.
class GlyphCache {
public:
  GlyphCache(FontLibrary& library, TypeStyle style);

  const LineMetrics& metrics() const { return lineMetrics_; }

  // How far a glyph's pixels can reach outside the box of a line of text.
  int overhang() const { return overhang_; }

  // The result saturates at the largest int.
  int width(TextView text);

  // `surface` has the pixels of `clip`, and `corner` is the top left corner of the line.
  void draw(TextView text, Point corner, const Rect& clip, const Surface& surface, Argb color);

private:
  struct Glyph {
    std::int32_t firstColumn = -1;  // Index into columns_, or -1 if the glyph is not rendered.
    std::int16_t advance = -1;      // -1 until it is known.
    std::int16_t left = 0;
    std::int16_t width = 0;  // Padded to whole groups of columns.
  };
  using Page = std::array<Glyph, 256>;

  Glyph& find(char16_t character);
  void load(char16_t character, Glyph& glyph);
  void forgetColumns();
  std::uint32_t compose(TextView text, std::int64_t pen, int width, int band);

  FontLibrary& library_;
  TypeStyle style_;
  LineMetrics lineMetrics_;
  LineMetrics metrics_;  // Of all the ink. Accents and Chinese can rise above a handset's line.
  int bands_;
  int overhang_;  // The furthest that a glyph's columns lie from the pen position.
  std::array<std::unique_ptr<Page>, 256> pages_;
  std::vector<std::uint32_t> columns_;
  std::vector<std::uint32_t> line_;
};

}  // namespace candybar
