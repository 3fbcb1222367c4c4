#include "graphics/glyph_cache.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "base/limits.h"
#include "graphics/kernels.h"

namespace candybar {
namespace {

constexpr int bandRows = 32;

// Most glyphs fit one group, so the loop over a glyph's groups is easy to predict.
constexpr int groupColumns = 8;

// A wide image is drawn in slices, which bounds the memory for a line.
constexpr int sliceColumns = 4096;

LineMetrics inkMetricsOf(const TypeStyle& style) {
  if (!style.isHandsets()) return LineMetrics(style);
  LineMetrics ink({std::max(style.emPixels, FontLibrary::largestEastern)});
  const int extra = std::max(style.handsetFace().rise() - ink.baseline, 0);
  ink.baseline += extra;
  ink.height += extra;
  return ink;
}

}  // namespace

// In DejaVu, accents rise 1 em above the baseline, capitals rise 0.73 em, and descenders fall 0.24
// em. The smallest Chinese font rises 10 pixels.
LineMetrics::LineMetrics(const TypeStyle& style)
    : capitals(style.isHandsets() ? style.handsetFace().capitalHeight()
                                  : (style.emPixels * 73 + 50) / 100),
      stroke(std::max(style.emPixels / 14, 1)) {
  const int tail = std::max((style.emPixels * 236 + 500) / 1000, 2);
  baseline = style.isHandsets() ? style.lineHeight - tail : std::max(style.emPixels, 10);
  height = baseline + tail;
}

GlyphCache::GlyphCache(FontLibrary& library, TypeStyle style)
    : library_(library),
      style_(style),
      lineMetrics_(style),
      metrics_(inkMetricsOf(style)),
      bands_((metrics_.height + bandRows - 1) / bandRows),
      overhang_(2 * style.emPixels + groupColumns) {}

// The glyph's advance is always valid, but its columns may have been dropped from the cache.
inline GlyphCache::Glyph& GlyphCache::find(char16_t character) {
  std::unique_ptr<Page>& page = pages_[character >> 8];
  if (!page) page = std::make_unique<Page>();
  Glyph& glyph = (*page)[character & 0xff];
  if (glyph.advance < 0) load(character, glyph);
  return glyph;
}

void GlyphCache::load(char16_t character, Glyph& glyph) {
  Ink ink = library_.render(character, style_);
  const int reach = overhang_ - groupColumns;
  const Rect allowed{-reach, -metrics_.baseline, 2 * reach, metrics_.height};
  std::erase_if(ink.pixels, [&](Point pixel) { return !allowed.contains(pixel); });
  const Rect bounds = ink.bounds();

  if (columns_.size() * sizeof(std::uint32_t) > limits::glyphCacheBytes) forgetColumns();
  const int width = (bounds.width + groupColumns - 1) / groupColumns * groupColumns;
  glyph = {static_cast<std::int32_t>(columns_.size()), static_cast<std::int16_t>(ink.advance),
           static_cast<std::int16_t>(bounds.x), static_cast<std::int16_t>(width)};
  columns_.resize(columns_.size() + width * bands_);
  for (const Point pixel : ink.pixels) {
    const int row = pixel.y + metrics_.baseline;
    columns_[glyph.firstColumn + row / bandRows * width + pixel.x - bounds.x] |=
        0x80000000 >> row % bandRows;
  }
}

// Drops the cached pixels but keeps the advances, so that measuring a text renders each character
// at most once.
void GlyphCache::forgetColumns() {
  columns_.clear();
  for (const std::unique_ptr<Page>& page : pages_) {
    if (!page) continue;
    for (Glyph& glyph : *page) glyph.firstColumn = -1;
  }
}

int GlyphCache::width(TextView text) {
  std::int64_t total = 0;
  for (const char16_t character : text) total += find(character).advance;
  return static_cast<int>(std::min<std::int64_t>(total, std::numeric_limits<int>::max()));
}

// Fills line_ with columns 0 to `width` of one band, after a margin of two overhangs. Returns the
// rows in which it has ink.
std::uint32_t GlyphCache::compose(TextView text, std::int64_t pen, int width, int band) {
  line_.assign(width + 4 * overhang_, 0);
  std::uint32_t inkedRows = 0;
  for (const char16_t character : text) {
    if (pen >= width + overhang_) break;
    Glyph& glyph = find(character);
    if (pen > -overhang_) {
      if (glyph.firstColumn < 0) load(character, glyph);
      const std::uint32_t* from = columns_.data() + glyph.firstColumn + band * glyph.width;
      std::uint32_t* to = line_.data() + 2 * overhang_ + pen + glyph.left;
      for (int group = 0; group < glyph.width; group += groupColumns) {
#pragma GCC unroll 8
        for (int x = group; x < group + groupColumns; ++x) {
          inkedRows |= from[x];
          to[x] |= from[x];
        }
      }
    }
    pen += glyph.advance;
  }
  return inkedRows;
}

void GlyphCache::draw(TextView text, Point corner, const Rect& clip, const Surface& surface,
                      Argb color) {
  const std::int64_t pen = std::int64_t{corner.x} - clip.x;
  const std::int64_t top =
      std::int64_t{corner.y} - clip.y + lineMetrics_.baseline - metrics_.baseline;
  if (top >= clip.height || top + metrics_.height <= 0 || pen - overhang_ >= clip.width) return;
  const std::int64_t left = std::max<std::int64_t>(pen - overhang_, 0);
  const std::int64_t right = std::min<std::int64_t>(pen + width(text) + overhang_, clip.width);

  for (int band = 0; band < bands_; ++band) {
    const auto bandTop = static_cast<int>(top) + band * bandRows;
    for (std::int64_t x = left; x < right; x += sliceColumns) {
      const auto columns = static_cast<int>(std::min<std::int64_t>(right - x, sliceColumns));
      const std::uint32_t inked = compose(text, pen - x, columns, band);
      const int first = std::max(bandTop + std::countl_zero(inked), 0);
      const int end = std::min(bandTop + bandRows - std::countr_zero(inked), clip.height);
      if (first >= end) continue;
      bestKernels().stencil(surface.part({static_cast<int>(x), first, columns, end - first}),
                            &line_[2 * overhang_], first - bandTop, color);
    }
  }
}

}  // namespace candybar
