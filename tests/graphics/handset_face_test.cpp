#include "graphics/type/handset_face.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "graphics/font.h"
#include "graphics/font_library.h"
#include "graphics/glyph_cache.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar {
namespace {

Text charactersBetween(char16_t first, char16_t last) {
  Text characters;
  for (char16_t character = first; character <= last; ++character) characters += character;
  return characters;
}

// ASCII, the letters of Latin-1 and Latin Extended-A, Romanian, Cyrillic and Vietnamese.
Text promisedCharacters() {
  return charactersBetween(u'!', u'~') + charactersBetween(u'À', u'ſ') +
         charactersBetween(u'Ș', u'ț') + charactersBetween(u'Ѐ', u'џ') +
         charactersBetween(u'Ạ', u'ỹ') + u"ҐґƠơƯư¡¿«»©®™№°§€£¥…“”‘’„–—•";
}

struct NamedFace {
  std::string name;
  HandsetFace face;
};

// Each row of sizes.txt, and one that is grown from the last.
std::vector<NamedFace> facesOfEverySize(bool monospace, bool italic) {
  std::vector<NamedFace> faces;
  for (const int height : {8, 9, 12, 14, 16, 18, 20, 22, 24, 26, 30, 33, 44}) {
    faces.push_back({std::to_string(height), {height, monospace, false, italic}});
    faces.push_back({std::to_string(height) + " bold", {height, monospace, true, italic}});
  }
  return faces;
}

int widthOf(const HandsetFace& face, TextView text) {
  int width = 0;
  for (const char16_t character : text) width += face.draw(character).value().advance;
  return width;
}

TEST_CASE("Every size has every promised character, and no two of them touch", "[font]") {
  const bool monospace = GENERATE(false, true);
  const bool italic = GENERATE(false, true);
  const Text characters = promisedCharacters();
  for (const auto& [name, face] : facesOfEverySize(monospace, italic)) {
    // In each row, how far any character reaches towards the next one, and towards the one before.
    constexpr int baseline = 64;
    std::vector<int> rightmost(2 * baseline, -99);
    std::vector<int> leftmost(2 * baseline, 99);
    Text missing;
    for (const char16_t character : characters) {
      const Ink ink = face.draw(character).value_or(Ink());
      if (ink.pixels.empty()) missing += character;
      for (const Point pixel : ink.pixels) {
        const int row = baseline + pixel.y;
        rightmost.at(row) = std::max(rightmost.at(row), pixel.x - ink.advance);
        leftmost[row] = std::min(leftmost[row], pixel.x);
      }
    }
    int leastGap = 99;
    for (int row = 1; row + 1 < 2 * baseline; ++row) {
      const int next = std::min({leftmost[row - 1], leftmost[row], leftmost[row + 1]});
      leastGap = std::min(leastGap, next - rightmost[row] - 1);
    }
    CAPTURE(name, monospace, italic);
    CHECK(toUtf8(missing).empty());
    CHECK(leastGap >= 1);
  }
}

TEST_CASE("The letters of one alphabet all look different", "[font]") {
  const bool monospace = GENERATE(false, true);
  const Text latin = charactersBetween(u'a', u'z') + charactersBetween(u'A', u'Z') + u"123456789" +
                     u"àáâãäåçèéêëìíîïñòóôõöùúûüýąćčďęěğıłńňőřśšťůűźżž";
  for (const auto& [name, face] : facesOfEverySize(monospace, false)) {
    for (const Text& alphabet : {latin, charactersBetween(u'А', u'я') + u"Ёёєіїґў"}) {
      std::map<std::set<int>, char16_t> seen;
      std::string twins;
      for (const char16_t character : alphabet) {
        std::set<int> picture;
        for (const Ink ink = face.draw(character).value(); const Point pixel : ink.pixels) {
          picture.insert(pixel.y * 256 + pixel.x);
        }
        const auto [first, isNew] = seen.emplace(picture, character);
        if (!isNew) twins += toUtf8(Text{first->second, character, u' '});
      }
      CAPTURE(name, monospace, twins);
      CHECK(twins.empty());
    }
  }
}

TEST_CASE("An m is three stems under one unbroken bar, unlike rn", "[font]") {
  for (const auto& [name, face] : facesOfEverySize(false, false)) {
    const Ink m = face.draw(u'm').value();
    const auto runsIn = [&](int y) {
      return std::ranges::count_if(m.pixels, [&](Point pixel) {
        return pixel.y == y && std::ranges::count(m.pixels, pixel - Point{1, 0}) == 0;
      });
    };
    CAPTURE(name);
    CHECK(runsIn(m.bounds().y) == 1);
    CHECK(runsIn(-1) == 3);
    CHECK(m.advance < widthOf(face, u"rn"));
  }
}

TEST_CASE("A handset's text is narrow, and stays between its neighbouring lines", "[font]") {
  const TextView english = u"Press any key to start a new game";
  const TextView russian = u"Нажмите любую клавишу, чтобы начать игру";
  for (int height = 9; height <= 60; ++height) {
    const TypeStyle style{.emPixels = (height * 5 + 2) / 6, .lineHeight = height};
    const LineMetrics line(style);
    const HandsetFace face = style.handsetFace();
    const Rect ink = face.draw(u'j').value().bounds();
    CAPTURE(height);
    CHECK(ink.y >= -line.baseline);
    CHECK(ink.bottom() <= height - line.baseline);
    // An average character takes 4.5 pixels, or 5 in Cyrillic, in the shortest lines.
    const int room = std::max(height, 13);
    CHECK(widthOf(face, english) * 100 <= room * 38 * std::ssize(english));
    CHECK(widthOf(face, russian) * 100 <= room * 43 * std::ssize(russian));
  }
}

TEST_CASE("All characters of a handset's monospace are equally wide", "[font]") {
  for (const auto& [name, face] : facesOfEverySize(true, false)) {
    CAPTURE(name);
    CHECK(std::ranges::all_of(Text(u"iW.@Ж1щÆ№ï"), [&face = face](char16_t character) {
      return face.draw(character).value().advance == widthOf(face, u" ");
    }));
  }
}

TEST_CASE("A handset's Latin and Cyrillic need no font file, and keep their accents", "[font]") {
  const int height = GENERATE(9, 17, 34);
  Heap heap;
  GraphicsContext bare(heap, {240, 320}, {.fontHeights = {{height, height, height}}},
                       {.dejaVu = "/missing", .wenQuanYi = "/missing"});
  for (const char16_t character : {u'Ẩ', u'Й', u'ç'}) {
    const auto g = Image::create(heap, {40, 70})->getGraphics(bare);
    g->drawChar(character, {2, 20}, 0);
    CHECK(std::ranges::count(g->target().pixels(), 0xff000000) ==
          std::ssize(HandsetFace(height, false, false, false).draw(character).value().pixels));
  }
  CHECK_THROWS_WITH(Font::getDefaultFont(bare)->charWidth(u'Ω'), ContainsSubstring("dejavu"));
}

}  // namespace
}  // namespace candybar
