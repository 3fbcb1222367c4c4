#include "graphics/type/handset_face.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.h"
#include "embedded/handsetLetters.h"
#include "embedded/handsetSizes.h"

namespace candybar {

// One character's part of a line of letters.txt, which explains these words.
struct HandsetFace::Shape {
  enum class Box : std::uint8_t { cap, small, digit, above, below };
  enum class Variant : std::uint8_t { usual, coarse, heavy, mono, tight };

  Box box = Box::cap;
  int percent = 0;
  bool isCentred = false;
  bool hasThreeStems = false;
  bool hasDiagonal = false;
  std::string_view strokes;
};

namespace {

using Shape = HandsetFace::Shape;
constexpr std::array<std::string_view, 5> boxNames{"cap", "small", "digit", "above", "below"};
constexpr std::array<std::string_view, 5> variantNames{"usual", "coarse", "heavy", "mono", "tight"};

// Places in a shape's box are in twelfths. The rows that have names follow those.
constexpr int wholeBox = 12;
enum NamedRow : std::uint8_t { ascender = 'A', descender = 'D', tail = 'T', dot = 'I' };

// A shape this wide or wider has a counter, which thick stems must not close.
constexpr int narrowPercent = 90;

using SizeRow = std::array<int, 18>;  // The columns of sizes.txt.

struct Composition {
  char16_t letter;
  char16_t accent;
};

struct Alphabet {
  std::vector<SizeRow> sizes;
  std::map<std::pair<char16_t, Shape::Variant>, Shape> shapes;
  std::map<char16_t, Composition> compositions;

  const Shape* find(char16_t character, Shape::Variant variant) const {
    const auto found = shapes.find({character, variant});
    return found == shapes.end() ? nullptr : &found->second;
  }
};

// Removes the word from the text.
std::string_view takeWord(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text = trim(text.substr(word.size()));
  return word;
}

template <std::size_t count>
std::size_t placeIn(const std::array<std::string_view, count>& names, std::string_view name) {
  return std::ranges::find(names, name) - names.begin();
}

void readCompositions(Alphabet& alphabet, std::string_view line) {
  const char16_t accent = toUtf16(takeWord(line)).at(0);
  while (!line.empty()) {
    const Text pair = toUtf16(takeWord(line));
    alphabet.compositions[pair.at(1)] = {pair[0], accent};
  }
}

void readShape(Alphabet& alphabet, std::string_view line) {
  auto variant = Shape::Variant::usual;
  std::vector<std::string_view> groups;
  while (line.at(0) > '9') {
    const std::string_view word = takeWord(line);
    if (word.find(':') != word.npos) {
      groups.push_back(word);
    } else {
      variant = static_cast<Shape::Variant>(placeIn(variantNames, word));
    }
  }
  std::string_view width = takeWord(line);
  const char mark = width.back();
  Shape shape{.isCentred = mark == 'c' || mark == 'm',
              .hasThreeStems = mark == 'm',
              .hasDiagonal = mark == 'd',
              .strokes = line};
  width.remove_suffix(mark > '9' ? 1 : 0);
  shape.percent = parseNumber<int>(width).value();
  for (const std::string_view group : groups) {
    const std::size_t colon = group.find(':');
    shape.box = static_cast<Shape::Box>(placeIn(boxNames, group.substr(0, colon)));
    for (const char16_t c : toUtf16(group.substr(colon + 1))) alphabet.shapes[{c, variant}] = shape;
  }
}

std::vector<std::string_view> dataLinesOf(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  std::erase_if(lines, [](std::string_view line) { return line.empty() || line[0] == '#'; });
  return lines;
}

// Strokes stay text until a character is drawn, since a game uses few of them.
Alphabet readAlphabet() {
  Alphabet alphabet;
  for (std::string_view line : dataLinesOf(embedded::handsetSizes)) {
    line = trim(line);
    for (int& n : alphabet.sizes.emplace_back()) n = parseNumber<int>(takeWord(line)).value();
  }
  for (std::string_view line : dataLinesOf(embedded::handsetLetters)) {
    if (line.starts_with("compose ")) {
      takeWord(line);
      readCompositions(alphabet, line);
    } else {
      readShape(alphabet, line);
    }
  }
  return alphabet;
}

const Alphabet& theAlphabet() {
  static const Alphabet alphabet = readAlphabet();
  return alphabet;
}

int roundedQuotient(int dividend, int divisor) {
  return (2 * dividend + divisor) / (2 * divisor);
}

// Past the last row, every measure grows in step with the line.
SizeRow sizeRowFor(int lineHeight) {
  const std::vector<SizeRow>& sizes = theAlphabet().sizes;
  SizeRow row = sizes.front();
  for (const SizeRow& larger : sizes) {
    if (larger[0] <= lineHeight) row = larger;
  }
  const int tallest = sizes.back()[0];
  for (int& measure : row) measure = measure * std::max(lineHeight, tallest) / tallest;
  return row;
}

// The pixel for a place in twelfths. Halves go towards the middle, so that both sides of a letter
// match, and the middle itself goes to the nearer end.
int snapped(int twelfths, int span) {
  if (twelfths > wholeBox / 2) return span - snapped(wholeBox - twelfths, span);
  if (twelfths == wholeBox / 2) return span / 2;
  return twelfths < 0 ? -snapped(-twelfths, span) : roundedQuotient(twelfths * span, wholeBox);
}

}  // namespace

HandsetFace::HandsetFace(int lineHeight, bool monospace, bool bold, bool italic)
    : bold_(bold), italic_(italic) {
  const auto [line, cap, x, descent, radius, gap, space, cell, stem, bar, n, capitalH, zero,
              boldStem, boldBar, boldN, boldH, boldZero] = sizeRowFor(lineHeight);
  capitals_ = cap;
  xHeight_ = x;
  descent_ = descent;
  gap_ = gap;
  space_ = space;
  cell_ = monospace ? cell : 0;
  accentNib_ = {{stem, bar}, radius};
  nib_ = bold ? Nib{{boldStem, boldBar}, radius} : accentNib_;
  smallWidth_ = bold ? boldN : n;
  capitalWidth_ = bold ? boldH : capitalH;
  digitWidth_ = bold ? boldZero : zero;
  if (monospace) smallWidth_ = capitalWidth_ = digitWidth_ = cell - gap;
}

int HandsetFace::accentHeight() const {
  return std::max(accentNib_.size.height + 1, capitals_ / 4);
}

int HandsetFace::accentGap() const {
  return std::max(capitals_ / 10, 1);
}

int HandsetFace::rise() const {
  return capitals_ + 2 * accentGap() + 3 * accentHeight();
}

// The top row of a bar `bar` pixels thick, at a place in the shape's box.
int HandsetFace::rowOf(const Shape& shape, int y, int bar) const {
  if (y == ascender) return -capitals_;
  if (y == dot) return -std::max(capitals_, xHeight_ + 1 + bar);
  if (y == descender) return descent_ - bar;
  if (y == tail) return std::max(descent_ * 2 / 3, 2) - bar;
  const std::array heights{capitals_, xHeight_, capitals_, accentHeight(), descent_};
  const int height = heights[static_cast<std::size_t>(shape.box)];
  const int top = shape.box == Shape::Box::below ? 0 : -height;
  return top + snapped(wholeBox - y, height - bar);
}

// The advance has no gap. It is the width of the box, unless a stroke leaves that, as in Щ.
Ink HandsetFace::drawShape(const Shape& shape, int span, const Nib& nib) const {
  Ink ink{.advance = span + nib.size.width};
  for (std::string_view stroke : split(shape.strokes, '|')) {
    std::vector<StrokePoint> points;
    for (stroke = trim(stroke); !stroke.empty();) {
      std::string_view word = takeWord(stroke);
      const bool isRound = word.ends_with('~');
      word.remove_suffix(isRound ? 1 : 0);
      const std::vector<std::string_view> place = split(word, ',');
      const int y = parseNumber<int>(place.at(1)).value_or(place[1].at(0));
      points.push_back(
          {{snapped(parseNumber<int>(place[0]).value(), span), rowOf(shape, y, nib.size.height)},
           isRound});
    }
    drawStroke(ink, points, nib);
  }
  ink.advance = std::max(ink.advance, static_cast<int>(ink.bounds().right()));
  return ink;
}

const Shape* HandsetFace::shapeOf(char16_t character) const {
  using enum Shape::Variant;
  const int stem = nib_.size.width;
  const bool isCoarse = smallWidth_ - 2 * stem <= stem + 2;
  const std::array wanted{std::pair(tight, cell_ != 0 && smallWidth_ < 5),
                          std::pair(mono, cell_ != 0), std::pair(heavy, isCoarse && stem > 1),
                          std::pair(coarse, isCoarse), std::pair(usual, true)};
  for (const auto& [variant, applies] : wanted) {
    if (const Shape* shape = applies ? theAlphabet().find(character, variant) : nullptr) {
      return shape;
    }
  }
  return nullptr;
}

Ink HandsetFace::drawLetter(const Shape& shape) const {
  const std::array widths{capitalWidth_, smallWidth_, digitWidth_};
  const int width = widths.at(static_cast<std::size_t>(shape.box));
  const int step = shape.isCentred ? 2 : 1;
  const auto leastSpan = [&](int stem) {
    if (shape.percent < narrowPercent) return 0;
    if (shape.hasThreeStems) return 2 * stem + 2;
    return step * roundedQuotient(stem + (shape.hasDiagonal ? 2 : 1), step);
  };
  // A cell of monospace cannot grow, so the stems get thinner instead.
  Nib nib = nib_;
  int& stem = nib.size.width;
  while (cell_ != 0 && stem > 1 && std::max(leastSpan(stem), stem + 1) + stem > width) --stem;

  int span = step * roundedQuotient((width - stem) * shape.percent, 100 * step);
  span = std::max(span, leastSpan(stem));
  if (cell_ != 0) {
    const int room = width - stem;
    const int evenRoom = room / step * step;
    span = std::min(span, shape.hasThreeStems && evenRoom < leastSpan(stem) ? room : evenRoom);
  }
  Ink ink = drawShape(shape, span, nib);
  if (bold_ && stem == 1) {
    // The last column stays as it is, since its notches tell З from Э.
    Ink thick = ink;
    thick.embolden();
    const int last = std::max(ink.advance, width) - 1;
    std::ranges::copy_if(thick.pixels, std::back_inserter(ink.pixels),
                         [&](Point pixel) { return pixel.x < last; });
    ink.advance = static_cast<int>(ink.bounds().right());
  }
  return ink;
}

// A letter that is narrower than its accent gets wider, so that accents do not meet.
void HandsetFace::addAccent(Ink& letter, const Shape& accent) const {
  const int stem = accentNib_.size.width;
  int span = roundedQuotient((smallWidth_ - stem) * accent.percent, 100);
  // Only an accent that is as odd or even as the letter can sit in its middle.
  if (accent.isCentred && (letter.advance - span - stem) % 2 != 0) span += span > stem + 1 ? -1 : 1;
  if (accent.isCentred) span += span <= stem ? 2 : 0;
  if (cell_ != 0) span = std::min(span, smallWidth_ - stem);
  Ink mark = drawShape(accent, span, accentNib_);
  if (accent.box == Shape::Box::above) mark.shift({0, letter.bounds().y - accentGap()});

  const int width = std::max(letter.advance, mark.advance);
  letter.shift({(width - letter.advance) / 2, 0});
  mark.shift({(width - mark.advance + 1) / 2, 0});
  letter.pixels.insert(letter.pixels.end(), mark.pixels.begin(), mark.pixels.end());
  letter.advance = width;
}

std::optional<Ink> HandsetFace::drawBare(char16_t character) const {
  if (const Shape* shape = shapeOf(character)) {
    if (shape->box < Shape::Box::above) return drawLetter(*shape);
    // An accent on its own stands where it would on a small letter.
    Ink alone{.pixels = {{0, -xHeight_}}};
    addAccent(alone, *shape);
    alone.pixels.erase(alone.pixels.begin());
    return alone;
  }
  const auto found = theAlphabet().compositions.find(character);
  if (found == theAlphabet().compositions.end()) return std::nullopt;
  Ink letter = drawBare(found->second.letter).value();
  addAccent(letter, *shapeOf(found->second.accent));
  return letter;
}

std::optional<Ink> HandsetFace::draw(char16_t character) const {
  if (character == u' ' || character == u'\u00a0') {
    return Ink{.advance = cell_ != 0 ? cell_ : space_};
  }
  std::optional<Ink> ink = drawBare(character);
  if (!ink) return ink;
  // All digits are as wide as a zero, so that a score does not shake as it counts.
  const bool isDigit = character >= u'0' && character <= u'9';
  const int width = cell_ != 0 || isDigit ? digitWidth_ : ink->advance;
  ink->shift({(width - ink->advance + 1) / 2, 0});
  ink->advance = width + gap_;
  if (const int uprightRows = (xHeight_ + 1) / 2; italic_ && gap_ == 1) {
    ink->slantApart(uprightRows);
  } else if (italic_) {
    ink->slant(uprightRows);
  }
  ink->sort();
  return ink;
}

}  // namespace candybar
