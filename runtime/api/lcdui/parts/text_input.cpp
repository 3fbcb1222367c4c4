// What a MIDlet can do to a TextInput. What the user can do is in text_editing.cpp.

#include "lcdui/parts/text_input.h"

#include "base/fields.h"
#include "graphics/ranges.h"
#include "lcdui/display.h"

namespace candybar {
namespace {

int checkedMaxSize(int maxSize) {
  if (maxSize > 0) return maxSize;
  throw IllegalArgumentException(fmt::format("the maximum size {} is not positive", maxSize));
}

}  // namespace

TextInput::TextInput(Display& display, std::optional<TextView> text, int maxSize, int constraints)
    : display_(display),
      rules_(constraints, !display.machine().tolerates(Tolerance::numberBeyondInt)),
      maxSize_(checkedMaxSize(maxSize)),
      text_(display.heap()),
      masked_(display.heap()),
      lines_(display.heap()) {
  setString(text);
}

void TextInput::setString(std::optional<TextView> text) {
  replace(0, size(), text.value_or(u""));
}

void TextInput::insert(TextView text, int position) {
  replace(std::clamp(position, 0, size()), 0, text);
}

void TextInput::deleteAt(int offset, int length) {
  checkedPart<StringIndexOutOfBoundsException>(getString(), offset, length);
  replace(offset, length, {});
}

int TextInput::getChars(std::span<char16_t> characters) const {
  checkedPart<ArrayIndexOutOfBoundsException>(TextView(characters.data(), characters.size()), 0,
                                              size());
  std::ranges::copy(getString(), characters.begin());
  return size();
}

void TextInput::setChars(std::optional<TextView> characters, int offset, int length) {
  setString(characters ? checkedPart<ArrayIndexOutOfBoundsException>(*characters, offset, length)
                       : TextView());
}

void TextInput::insertChars(TextView characters, int offset, int length, int position) {
  insert(checkedPart<ArrayIndexOutOfBoundsException>(characters, offset, length), position);
}

int TextInput::setMaxSize(int maxSize) {
  if (checkedMaxSize(maxSize) < size()) replace(maxSize, size() - maxSize, {});
  maxSize_ = maxSize;
  changed();
  return maxSize_;
}

void TextInput::setConstraints(int constraints) {
  rules_ = TextRules(constraints, !display_.machine().tolerates(Tolerance::numberBeyondInt));
  if (!rules_.allows(text_)) {
    text_.clear();
    caret_ = 0;
  }
  tap_.reset();
  changed();
}

void TextInput::setInitialInputMode(std::optional<TextView> subset) {
  keypad_.chooseSubset(subset.value_or(u"IS_LATIN"));
  finishTapping();
}

void TextInput::replace(int offset, int length, TextView with) {
  const std::int64_t newSize = size() - length + std::ssize(with);
  if (newSize > maxSize_) {
    throw IllegalArgumentException(
        fmt::format("{} characters are more than the maximum size of {}", newSize, maxSize_));
  }
  // A listener that sets the text it was given must not disturb the user's typing.
  if (with == getString().substr(offset, length)) return;
  if (rules_.takesLetters()) {
    text_.replace(offset, length, with);
  } else {
    const Text result = Text(getString()).replace(offset, length, with);
    if (!rules_.allows(result)) {
      throw IllegalArgumentException(fmt::format("'{}' does not meet the constraints",
                                                 printable(toUtf8(result.substr(0, 40)))));
    }
    text_ = result;
  }
  if (caret_ >= offset) caret_ = std::max(caret_ - length, offset) + static_cast<int>(with.size());
  caret_ = std::min(caret_, size());
  tap_.reset();
  changed();
}

void TextInput::changed() {
  lines_.forget();
  masked_.clear();
  textChanged();
}

void TextInput::listFields(Fields& fields) {
  if (fields.onlyFindsEdges()) return;
  fields("rules", rules_);
  fields("text", text_);
  const auto length = static_cast<int>(text_.size());
  fields.within("maxSize", maxSize_, std::max(length, 1), INT32_MAX);
  fields.within("caret", caret_, 0, length);
  fields("keypad", keypad_);
  fields("tap", tap_);
  fields.require(!tap_ || caret_ > 0, "a character is being typed before its text");
  fields.capacityOnly("maskCapacity", masked_);
  fields("lines", lines_);
  fields.unstored(display_);
}

void TextInput::Tap::listFields(Fields& fields) {
  fields.oneOf("key", key, keyNames);
  fields.within("turn", turn, 0, INT16_MAX);
  fields("ends", ends);
}

}  // namespace candybar
