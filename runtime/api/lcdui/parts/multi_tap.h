#pragma once

#include "lcdui/parts/text_constraints.h"
#include "system/keys.h"

namespace candybar {

// The character on a digit key, or 0 for another key.
constexpr char16_t digitOn(Key key) {
  return key >= Key::num0 && key <= Key::num9 ? characterOn(key) : 0;
}

// Multi-tap typing: the characters that repeated presses of each key cycle through.
class MultiTap {
public:
  // For setInitialInputMode. A subset that the phone does not have changes nothing.
  void chooseSubset(TextView name);
  void nextMode(const TextRules& rules);

  // Empty for a key that types nothing.
  Text charactersOn(Key key, const TextRules& rules, bool capital) const;

  // What the user is told about the pound key.
  TextView poundHint(const TextRules& rules, bool capital) const;

  void listFields(Fields& fields);

private:
  enum class Mode { lower, upper, digits, lowerCyrillic, upperCyrillic };

  Mode modeFor(bool capital) const;

  Mode mode_ = Mode::lower;
};

}  // namespace candybar
