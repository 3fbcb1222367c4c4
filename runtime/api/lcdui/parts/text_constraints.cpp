#include "lcdui/parts/text_constraints.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/exceptions.h"
#include "base/fields.h"

namespace candybar {
namespace {

bool consistsOf(TextView text, TextView characters) {
  return text.find_first_not_of(characters) == TextView::npos;
}

TextView withoutSign(TextView text) {
  return text.substr(text.starts_with(u'-') ? 1 : 0);
}

}  // namespace

TextRules::TextRules(int constraints, bool limitsToInt)
    : constraints_(constraints), limitsToInt_(limitsToInt) {
  if (constraints < 0 || constraints >= 2 * INITIAL_CAPS_SENTENCE || kind() > DECIMAL) {
    throw IllegalArgumentException(
        fmt::format("{:#x} is not one constraint of TextField plus modifiers", constraints));
  }
}

bool TextRules::allows(TextView text) const {
  if (text.empty() || takesLetters()) return true;
  if (kind() == PHONENUMBER) return consistsOf(text, u"0123456789+*#pw -()");
  const TextView digits = withoutSign(text);
  if (isUnfinished(text) || !consistsOf(digits, u"0123456789.")) return false;
  const auto points = std::ranges::count(digits, u'.');
  if (kind() == DECIMAL) return points <= 1;
  return points == 0 && (!limitsToInt_ || parseNumber<int>(toUtf8(text)));
}

bool TextRules::isUnfinished(TextView text) const {
  if (kind() != NUMERIC && kind() != DECIMAL) return false;
  return text == u"-" || (kind() == DECIMAL && withoutSign(text) == u".");
}

bool TextRules::allowsTyping(char16_t character) const {
  if (character == u'\n') return kind() == ANY && !has(PASSWORD);
  if (character == u' ') return kind() != EMAILADDR && kind() != URL;
  return character > u' ';
}

bool TextRules::wantsCapitalAfter(TextView text) const {
  if (has(PASSWORD) || !has(INITIAL_CAPS_WORD | INITIAL_CAPS_SENTENCE)) return false;
  const std::size_t last = text.find_last_not_of(u" \n");
  if (last == TextView::npos) return true;
  if (last + 1 == text.size()) return false;
  return has(INITIAL_CAPS_WORD) || consistsOf(text.substr(last, 1), u".!?");
}

void TextRules::listFields(Fields& fields) {
  fields.within("constraints", constraints_, 0, 2 * INITIAL_CAPS_SENTENCE - 1);
  fields.require(kind() <= DECIMAL, "a text's constraint is unknown");
  fields.unstored(limitsToInt_);  // It follows from the settings.
}

}  // namespace candybar
