#include "graphics/font.h"

#include "base/exceptions.h"
#include "graphics/font_library.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar {
namespace {

// The smallest rectangle around all that is not white.
Rect inkBounds(const Image& image) {
  Rect bounds;
  for (int y = 0; y < image.getHeight(); ++y) {
    for (int x = 0; x < image.getWidth(); ++x) {
      if (image.row(y)[x] != 0xffffffff) bounds = bounds.united({x, y, 1, 1});
    }
  }
  return bounds;
}

Ref<Image> lettered(Easel& easel, TextView text, int style = 0, Point at = {4, 4}, int anchor = 0) {
  const auto g = easel.sheet({100, 70});
  g->setFont(Font::getFont(easel.context, Font::FACE_SYSTEM, style, Font::SIZE_MEDIUM).get());
  g->drawString(text, at, anchor);
  return &g->target();
}

TEST_CASE_METHOD(Easel, "Equal requests give the same font, until fonts are released", "[font]") {
  for (const int face : {Font::FACE_SYSTEM, Font::FACE_MONOSPACE, Font::FACE_PROPORTIONAL}) {
    for (const int size : {Font::SIZE_SMALL, Font::SIZE_MEDIUM, Font::SIZE_LARGE}) {
      for (int style = 0; style < 8; ++style) {
        const auto font = Font::getFont(context, face, style, size);
        REQUIRE(std::array{font->getFace(), font->getStyle(), font->getSize()} ==
                std::array{face, style, size});
        REQUIRE(font == Font::getFont(context, face, style, size));
      }
    }
  }
  context.releaseFonts();
  CHECK(heap.objects().empty());
}

TEST_CASE_METHOD(Easel, "A font that MIDP does not name is refused", "[font]") {
  CHECK_THROWS_AS(Font::getFont(context, 1, 0, 0), IllegalArgumentException);
  CHECK_THROWS_AS(Font::getFont(context, 0, 8, 0), IllegalArgumentException);
  CHECK_THROWS_AS(Font::getFont(context, 0, 0, 12), IllegalArgumentException);
  CHECK_THROWS_AS(Font::getFontBySpecifier(context, 2), IllegalArgumentException);
}

TEST_CASE("Centred capitals have as much room above as below, to a pixel or two", "[font]") {
  const int height = GENERATE(range(9, 27));
  Heap heap;
  GraphicsContext context(heap, {128, 128}, {.fontHeights = {{height, height, height}}});
  const Rect box{0, 0, 40, height + height / 3};
  const auto g = Image::create(heap, box.size())->getGraphics(context);
  g->drawString(u"HE", {0, g->getFont()->topWhenCentredIn(box)}, 0);

  const Rect ink = inkBounds(g->target());
  CAPTURE(height, ink.y, ink.height);
  CHECK(ink.y >= 2);
  CHECK(std::abs(box.bottom() - ink.bottom() - ink.y) <= 2);
}

TEST_CASE("Text grows with its size and with the screen", "[font]") {
  int widthOnSmallerScreen = 0;
  for (const Size screen : {Size{128, 128}, Size{176, 220}, Size{320, 240}, Size{480, 800}}) {
    Easel easel(true, screen);
    const auto width = [&](int size) {
      return Font::getFont(easel.context, 0, 0, size)->stringWidth(u"Press any key to start");
    };
    CHECK(width(Font::SIZE_SMALL) < width(Font::SIZE_MEDIUM));
    CHECK(width(Font::SIZE_MEDIUM) < width(Font::SIZE_LARGE));
    CHECK(std::exchange(widthOnSmallerScreen, width(Font::SIZE_SMALL)) < width(Font::SIZE_SMALL));
  }
}

TEST_CASE_METHOD(Easel, "Widths add up, and are all equal in the monospace face", "[font]") {
  const auto font = Font::getDefaultFont(context);
  CHECK(font->charWidth(u'i') < font->charWidth(u'W'));
  CHECK(font->stringWidth(u"iW中") == font->charWidth(u'i') + font->substringWidth(u"iW中", 1, 1) +
                                          font->charsWidth(u"中", 0, 1));
  CHECK_THROWS_AS(font->substringWidth(u"ab", 1, intMax), StringIndexOutOfBoundsException);
  CHECK_THROWS_AS(font->charsWidth(u"ab", -1, 1), ArrayIndexOutOfBoundsException);

  const auto mono = Font::getFont(context, Font::FACE_MONOSPACE, 0, 0);
  CHECK(mono->stringWidth(u"iii") == mono->stringWidth(u"WЖ0"));
}

TEST_CASE("Text stands on its baseline and fits its line on any screen", "[font]") {
  Easel easel(true, GENERATE(Size{128, 128}, Size{240, 320}, Size{720, 1280}));
  const auto font = Font::getDefaultFont(easel.context);
  const Rect capital = inkBounds(*lettered(easel, u"H"));
  CHECK(capital.bottom() == 4 + font->getBaselinePosition());
  CHECK(inkBounds(*lettered(easel, u"É", Font::STYLE_BOLD)).y < capital.y);
  CHECK(inkBounds(*lettered(easel, u"g")).bottom() > capital.bottom());
  CHECK(Rect{4, 4, font->stringWidth(u"中g"), font->getHeight()}.contains(
      inkBounds(*lettered(easel, u"中g"))));
}

TEST_CASE_METHOD(Easel, "Text is anchored by its width, height and baseline", "[font]") {
  const auto font = Font::getDefaultFont(context);
  const int width = font->stringWidth(u"Hi!");
  const auto hashAt = [&](Point at, int anchor) {
    return lettered(*this, u"Hi!", 0, Point{4, 4} + at, anchor)->hash();
  };
  const auto expected = hashAt({}, Graphics::LEFT | Graphics::TOP);
  CHECK(hashAt({width, font->getHeight()}, Graphics::RIGHT | Graphics::BOTTOM) == expected);
  CHECK(hashAt({width / 2, font->getBaselinePosition()}, Graphics::HCENTER | Graphics::BASELINE) ==
        expected);
  CHECK_THROWS_AS(hashAt({}, Graphics::LEFT | Graphics::VCENTER), IllegalArgumentException);
}

TEST_CASE_METHOD(Easel, "Each script and style has glyphs of its own", "[font]") {
  std::vector<std::uint64_t> hashes{lettered(*this, u" ")->hash(),
                                    lettered(*this, u"\uffff")->hash()};
  for (const TextView text : {u"R", u"Я", u"中", u"游"}) {
    for (int style = 0; style < 8; ++style) hashes.push_back(lettered(*this, text, style)->hash());
  }
  std::ranges::sort(hashes);
  CHECK(std::ranges::adjacent_find(hashes) == hashes.end());
}

TEST_CASE_METHOD(Easel, "Control characters are drawn as spaces", "[font]") {
  CHECK(lettered(*this, u"a\r\nb")->hash() == lettered(*this, u"a  b")->hash());
}

TEST_CASE_METHOD(Easel, "A long line looks like its characters drawn one by one", "[font]") {
  const auto whole = sheet({5000, 20});
  const auto piecewise = sheet({5000, 20});
  Text text;
  for (int x = -30; x < 5030; x += piecewise->getFont()->charWidth(text.back())) {
    text += static_cast<char16_t>(dice.between('!', '~'));
    piecewise->drawChar(text.back(), {x, 1}, 0);
  }
  whole->drawSubstring(u"##" + text, 2, static_cast<int>(text.size()), {-30, 1}, 0);
  CHECK(whole->target().hash() == piecewise->target().hash());
}

TEST_CASE("Text looks the same after the glyph cache has overflowed", "[font]") {
  Easel easel(true, {2048, 2048});
  const auto before = lettered(easel, u"A");
  Text many;
  for (char16_t character = u'一'; many.size() < 700; ++character) many += character;
  REQUIRE(Font::getDefaultFont(easel.context)->stringWidth(many) > 700 * 100);
  CHECK(lettered(easel, u"A")->hash() == before->hash());
  CHECK(!inkBounds(*before).empty());
}

TEST_CASE("A font file is opened only when needed, and a missing one names its package", "[font]") {
  Heap heap;
  GraphicsContext bare(heap, {240, 320}, {}, {.dejaVu = "/missing"});
  CHECK(Font::getDefaultFont(bare)->getHeight() > 0);
  CHECK_THROWS_WITH(Font::getDefaultFont(bare)->charWidth(u'a'),
                    ContainsSubstring("fonts-dejavu-core"));

  GraphicsContext western(heap, {240, 320}, {}, {.wenQuanYi = "/missing"});
  CHECK(Font::getDefaultFont(western)->stringWidth(u"Start Старт") > 0);
  CHECK_THAT(western.fontVersions(),
             ContainsSubstring("DejaVu Sans 2.") && ContainsSubstring("FreeType 2."));
}

TEST_CASE("Without its font, Chinese is boxes, and one warning names the package", "[font]") {
  std::vector<std::string> warnings;
  FontLibrary library({.wenQuanYi = "/missing"},
                      [&](const std::string& warning) { warnings.push_back(warning); });
  library.render(u'Ж', {14});
  CHECK(warnings.empty());
  const Ink box = library.render(u'中', {14});
  CHECK(!box.pixels.empty());
  CHECK(library.render(u'文', {14}).pixels == box.pixels);
  library.render(u'文', {18});
  REQUIRE(warnings.size() == 1);
  CHECK_THAT(warnings.front(), ContainsSubstring("xfonts-wqy"));
}

}  // namespace
}  // namespace candybar
