#include "graphics/font_library.h"

#include <fmt/core.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <new>
#include <span>
#include <utility>

#include "base/errors.h"
#include "base/files.h"
#include "base/phrases.h"
#include "base/text.h"

namespace candybar {
namespace {

struct ChineseSize {
  int pixels;
  std::string_view file;
};

constexpr std::array chineseSizes{
    ChineseSize{12, "wenquanyi_9pt.pcf"}, ChineseSize{13, "wenquanyi_10pt.pcf"},
    ChineseSize{14, "wenquanyi_13px.pcf"}, ChineseSize{15, "wenquanyi_11pt.pcf"},
    ChineseSize{16, "wenquanyi_12pt.pcf"}};

// The largest that is no larger than wanted, or else the smallest.
const ChineseSize& chineseSizeFor(int pixels) {
  const int smallest = chineseSizes.front().pixels;
  return chineseSizes[std::clamp(pixels, smallest, chineseSizes.back().pixels) - smallest];
}

constexpr int largestGlyph = 1024;  // In pixels, on either side.

int bitsPerPixel(const FT_Bitmap& bitmap) {
  if (bitmap.pixel_mode == FT_PIXEL_MODE_MONO) return 1;
  if (bitmap.pixel_mode == FT_PIXEL_MODE_GRAY2) return 2;
  return bitmap.pixel_mode == FT_PIXEL_MODE_GRAY4 ? 4 : 8;
}

// Each pixel of the glyph becomes a square with sides of `scale`.
Ink trace(FT_FaceRec& face, FT_UInt index, int scale = 1) {
  if (FT_Load_Glyph(&face, index, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO) != 0) return {};
  const FT_GlyphSlotRec& glyph = *face.glyph;
  const FT_Bitmap& bitmap = glyph.bitmap;
  // A user's font may hold anything: grey bitmaps, or a glyph larger than any line.
  const auto advance = std::clamp<FT_Pos>((glyph.advance.x + 32) / 64, 0, largestGlyph / scale);
  Ink ink{.advance = static_cast<int>(advance) * scale};
  if (std::max(bitmap.rows, bitmap.width) > static_cast<unsigned>(largestGlyph / scale)) return ink;
  const int depth = bitsPerPixel(bitmap);
  for (int y = 0; y < static_cast<int>(bitmap.rows) * scale; ++y) {
    const unsigned char* row = bitmap.buffer + y / scale * bitmap.pitch;
    for (int x = 0; x < static_cast<int>(bitmap.width) * scale; ++x) {
      const int highestBit = x / scale * depth;
      if ((row[highestBit / 8] & 0x80 >> highestBit % 8) == 0) continue;
      ink.pixels.push_back({glyph.bitmap_left * scale + x, y - glyph.bitmap_top * scale});
    }
  }
  return ink;
}

Ink traceBold(FT_FaceRec& face, FT_UInt index, int scale) {
  Ink ink = trace(face, index, scale);
  ink.embolden();
  ++ink.advance;
  return ink;
}

// DejaVu is wide, so beside a handset's face it is set smaller. Below 9 pixels its letters close
// up.
int dejaVuPixelsFor(const TypeStyle& style) {
  if (!style.isHandsets()) return style.emPixels;
  return std::max(std::min(style.emPixels, 9), style.emPixels * 85 / 100);
}

// Handsets left one thin gap after each character.
Ink tightened(Ink ink, int gap) {
  const Rect bounds = ink.bounds();
  if (bounds.empty() || ink.advance == 0) return ink;
  ink.shift({-bounds.x, 0});
  ink.advance = bounds.width + gap;
  return ink;
}

// Setting a size runs the font's hinting program again, even if it is the same size.
void setOutlineSize(FT_FaceRec& face, int pixels) {
  if (face.size->metrics.y_ppem != pixels) FT_Set_Pixel_Sizes(&face, 0, pixels);
}

// Selects the bitmaps that fill most of a line, or else the smallest, and returns how many times
// they are to be enlarged.
int selectBitmaps(FT_FaceRec& face, int lineHeight) {
  const std::span<const FT_Bitmap_Size> sizes(face.available_sizes, face.num_fixed_sizes);
  const auto heightOf = [](const FT_Bitmap_Size& size) { return std::max<int>(size.height, 1); };
  const auto best = std::ranges::min_element(sizes, {}, [&](const FT_Bitmap_Size& size) {
    const int height = heightOf(size);
    return std::pair(height > lineHeight ? height : lineHeight % height, -height);
  });
  FT_Select_Size(&face, static_cast<FT_Int>(best - sizes.begin()));
  return std::max(lineHeight / heightOf(*best), 1);
}

}  // namespace

FontLibrary::FontLibrary(FontFolders folders, std::function<void(const std::string&)> warn)
    : folders_(std::move(folders)), warn_(std::move(warn)) {
  if (!folders_.chosenFont.empty()) openChosen();
}

void FontLibrary::openChosen() {
  const std::filesystem::path& file = folders_.chosenFont;
  const auto refuse = [&](std::string_view reason) {
    throw FileError({file, 0, fmt::format("{}; change or clear the setting font", reason)});
  };
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) refuse("there is no such font file");
  chosen_ = open(file);
  if (chosen_ == nullptr) refuse("cannot read this as a TrueType, OpenType, BDF or PCF font");
  if (FT_Select_Charmap(chosen_, FT_ENCODING_UNICODE) != 0) refuse("this font is not in Unicode");
  if (!FT_IS_SCALABLE(chosen_) && (!FT_HAS_FIXED_SIZES(chosen_) || FT_HAS_COLOR(chosen_))) {
    refuse("this font has no outlines and no black-and-white bitmaps");
  }
}

// Null if it cannot be read.
FT_FaceRec* FontLibrary::open(const std::filesystem::path& file) {
  if (!freeType_) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
    freeType_ = {library, FT_Done_FreeType};
  }
  const auto [entry, isNew] = faces_.try_emplace(file.string(), nullptr, FT_Done_Face);
  FT_Face opened = nullptr;
  if (isNew && FT_New_Face(freeType_.get(), file.c_str(), 0, &opened) == 0) {
    entry->second.reset(opened);
  }
  return entry->second.get();
}

FT_FaceRec* FontLibrary::openBitmaps(std::string_view file, std::string_view package) {
  FT_FaceRec* face = open(folders_.wenQuanYi / file);
  if (face == nullptr && packagesMissed_.insert(package).second) {
    warn_(fmt::format("warning: some text shows as boxes; install the package {}", package));
  }
  return face;
}

FT_FaceRec& FontLibrary::openDejaVu(const TypeStyle& style) {
  const std::string name =
      fmt::format("DejaVuSans{}{}.ttf", style.monospace ? "Mono" : "", style.bold ? "-Bold" : "");
  if (FT_FaceRec* face = open(folders_.dejaVu / name)) return *face;
  throw FileError(
      {folders_.dejaVu / name, 0, "cannot read this font; install the package fonts-dejavu-core"});
}

FT_FaceRec& FontLibrary::openSized(const TypeStyle& style) {
  FT_FaceRec& face = openDejaVu(style);
  setOutlineSize(face, dejaVuPixelsFor(style));
  return face;
}

FT_FaceRec* FontLibrary::openEastern(char16_t character, const TypeStyle& style, int pixels) {
  const bool isHalfWidthKana = character >= 0xFF61 && character <= 0xFF9F;
  if (isHalfWidthKana) {
    return openBitmaps(pixels < 15 ? "6x13.pcf.gz" : "9x18.pcf.gz", "xfonts-base");
  }
  const auto openChinese = [&](int size) {
    return openBitmaps(chineseSizeFor(size).file, "xfonts-wqy");
  };
  FT_FaceRec* nearest = openChinese(pixels);
  if (nearest == nullptr || FT_Get_Char_Index(nearest, character) != 0) return nearest;
  // The sizes differ in what they have. Only the largest has Korean, and only a handset's ink may
  // be larger than its line.
  const bool isKorean = character >= 0xAC00 && character <= 0xD7A3;
  return openChinese(isKorean && style.isHandsets() ? largestEastern : 0);
}

// Monospace text keeps its columns, so it takes the chosen font only if that is monospace too.
std::optional<Ink> FontLibrary::renderChosen(char16_t character, const TypeStyle& style) {
  if (chosen_ == nullptr || (style.monospace && !FT_IS_FIXED_WIDTH(chosen_))) return std::nullopt;
  const FT_UInt index = FT_Get_Char_Index(chosen_, character);
  if (index == 0) return std::nullopt;
  int scale = 1;
  if (FT_IS_SCALABLE(chosen_)) {
    setOutlineSize(*chosen_, style.emPixels);
  } else {
    scale = selectBitmaps(*chosen_, style.isHandsets() ? style.lineHeight : style.emPixels * 5 / 4);
  }
  const bool isBoldAlready = (chosen_->style_flags & FT_STYLE_FLAG_BOLD) != 0;
  return (style.bold && !isBoldAlready ? traceBold : trace)(*chosen_, index, scale);
}

Ink FontLibrary::renderInstalled(char16_t character, const TypeStyle& style) {
  FT_FaceRec& western = openSized(style);
  if (const FT_UInt index = FT_Get_Char_Index(&western, character); index != 0) {
    if (!style.isHandsets() || style.monospace) return trace(western, index);
    return tightened(trace(western, index), style.handsetFace().gap());
  }

  const int scale = std::max(1, style.emPixels / chineseSizes.front().pixels);
  FT_FaceRec* eastern = openEastern(character, style, style.emPixels / scale);
  const FT_UInt index = eastern == nullptr ? 0 : FT_Get_Char_Index(eastern, character);
  // Glyph 0 is the box that stands for a missing character.
  if (index == 0) return trace(western, 0);
  FT_Select_Size(eastern, 0);
  return (style.bold ? traceBold : trace)(*eastern, index, scale);
}

Ink FontLibrary::render(char16_t character, const TypeStyle& style) {
  // Games leave line ends and padding in their strings, which must not show as boxes.
  const bool isControl = character < u' ' || (character >= 0x7f && character < 0xa0);
  if (isControl) character = u' ';
  std::optional<Ink> ink = renderChosen(character, style);
  if (!ink && style.isHandsets()) {
    if (std::optional<Ink> own = style.handsetFace().draw(character)) return std::move(*own);
  }
  if (!ink) ink = renderInstalled(character, style);
  if (style.italic) ink->slant(4 + style.emPixels / 8);
  return std::move(*ink);
}

std::string FontLibrary::versions() {
  const auto* header =
      static_cast<const TT_Header*>(FT_Get_Sfnt_Table(&openDejaVu({}), FT_SFNT_HEAD));
  // The revision is a 16.16 number whose decimals are the minor version.
  const long hundredths = header == nullptr ? 0 : (header->Font_Revision * 100 + 0x8000) >> 16;
  FT_Int major = 0;
  FT_Int minor = 0;
  FT_Int patch = 0;
  FT_Library_Version(freeType_.get(), &major, &minor, &patch);
  std::string installed = fmt::format("DejaVu Sans {}.{:02}, FreeType {}.{}.{}", hundredths / 100,
                                      hundredths % 100, major, minor, patch);
  if (chosen_ == nullptr) return installed;
  // The same font may lie anywhere, and two versions of it may share a name.
  const std::string bytes = readFile(folders_.chosenFont);
  return fmt::format(
      "{} {:08x}, {}",
      inOneLine(printable(chosen_->family_name != nullptr ? chosen_->family_name : "font")),
      XXH32(bytes.data(), bytes.size(), 0), installed);
}

}  // namespace candybar
