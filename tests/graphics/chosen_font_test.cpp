#include "base/files.h"
#include "graphics/font_library.h"
#include "support/catch.h"
#include "support/folders.h"

namespace candybar {
namespace {

// A font with one character, an A that is two pixels on a diagonal.
constexpr std::string_view oneLetterFont = R"(STARTFONT 2.1
FONT dots
SIZE 8 75 75
FONTBOUNDINGBOX 4 8 0 -2
STARTPROPERTIES 6
FAMILY_NAME "Dots"
PIXEL_SIZE 8
FONT_ASCENT 6
FONT_DESCENT 2
CHARSET_REGISTRY "ISO10646"
CHARSET_ENCODING "1"
ENDPROPERTIES
CHARS 1
STARTCHAR A
ENCODING 65
SWIDTH 500 0
DWIDTH 4 0
BBX 2 2 0 0
BITMAP
80
40
ENDCHAR
ENDFONT
)";

FontLibrary libraryWith(const std::filesystem::path& font) {
  return {{.chosenFont = font}, [](const std::string&) {}};
}

TEST_CASE("A chosen font gives the characters that it has, enlarged by whole factors", "[font]") {
  const ScratchFolder folder;
  writeFile(folder.path() / "dots.bdf", oneLetterFont);
  FontLibrary chosen = libraryWith(folder.path() / "dots.bdf");
  FontLibrary usual = libraryWith({});
  const TypeStyle small{.emPixels = 9, .lineHeight = 9};

  CHECK(chosen.render(u'A', small).pixels == std::vector<Point>{{0, -2}, {1, -1}});
  CHECK(chosen.render(u'A', {.emPixels = 14, .lineHeight = 17}).advance == 8);
  CHECK(chosen.render(u'A', {.emPixels = 9, .bold = true, .lineHeight = 9}).pixels.size() == 4);
  for (const char16_t other : {u'B', u'中'}) {
    CHECK(chosen.render(other, small).pixels == usual.render(other, small).pixels);
  }
  const TypeStyle monospace{.emPixels = 9, .monospace = true, .lineHeight = 9};
  CHECK(chosen.render(u'A', monospace).pixels == usual.render(u'A', monospace).pixels);
}

TEST_CASE("A chosen outline font is drawn at the size of the text", "[font]") {
  FontLibrary chosen = libraryWith(FontFolders().dejaVu / "DejaVuSans-Bold.ttf");
  const Ink bold = libraryWith({}).render(u'g', {.emPixels = 14, .bold = true});
  CHECK(chosen.render(u'g', {.emPixels = 14, .lineHeight = 17}).pixels == bold.pixels);
}

TEST_CASE("The fonts' versions tell chosen fonts apart by content, not by place", "[font]") {
  const ScratchFolder folder;
  const auto versionsWith = [&](const char* name, std::string_view font) {
    writeFile(folder.path() / name, font);
    return libraryWith(folder.path() / name).versions();
  };
  const std::string first = versionsWith("a.bdf", oneLetterFont);
  CHECK_THAT(first, ContainsSubstring("Dots") && ContainsSubstring(libraryWith({}).versions()));
  CHECK(versionsWith("b.bdf", oneLetterFont) == first);
  std::string edited(oneLetterFont);
  CHECK(versionsWith("a.bdf", edited.replace(edited.rfind("40"), 2, "C0")) != first);
}

TEST_CASE("A file that is no usable font is refused at once, by name", "[font]") {
  const ScratchFolder folder;
  std::string koi8(oneLetterFont);
  writeFile(folder.path() / "koi8.bdf", koi8.replace(koi8.find("ISO10646"), 8, "KOI8"));
  writeFile(folder.path() / "notes.ttf", "Not a font");
  CHECK_THROWS_WITH(libraryWith(folder.path() / "koi8.bdf"), ContainsSubstring("not in Unicode"));
  CHECK_THROWS_WITH(libraryWith(folder.path() / "notes.ttf"),
                    ContainsSubstring("notes.ttf") && ContainsSubstring("cannot read"));
  CHECK_THROWS_WITH(libraryWith(folder.path() / "none.ttf"), ContainsSubstring("no such font"));
  CHECK_THROWS_WITH(libraryWith(folder.path()), ContainsSubstring("no such font"));
}

}  // namespace
}  // namespace candybar
