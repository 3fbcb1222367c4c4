#pragma once

#include "base/text.h"

namespace candybar {

class Fields;

// What a TextField or a TextBox may hold: one kind of text, and any of the modifiers.
struct TextConstraints {
  static constexpr int ANY = 0;
  static constexpr int EMAILADDR = 1;
  static constexpr int NUMERIC = 2;
  static constexpr int PHONENUMBER = 3;
  static constexpr int URL = 4;
  static constexpr int DECIMAL = 5;
  static constexpr int CONSTRAINT_MASK = 0xFFFF;

  static constexpr int PASSWORD = 0x10000;
  static constexpr int UNEDITABLE = 0x20000;
  static constexpr int SENSITIVE = 0x40000;
  static constexpr int NON_PREDICTIVE = 0x80000;
  static constexpr int INITIAL_CAPS_WORD = 0x100000;
  static constexpr int INITIAL_CAPS_SENTENCE = 0x200000;
};

class TextRules : private TextConstraints {
public:
  // Throws IllegalArgumentException. With `limitsToInt`, a number must fit an int.
  TextRules(int constraints, bool limitsToInt);

  int constraints() const { return constraints_; }
  int kind() const { return constraints_ & CONSTRAINT_MASK; }
  bool has(int modifier) const { return (constraints_ & modifier) != 0; }
  bool takesLetters() const { return kind() == ANY || kind() == EMAILADDR || kind() == URL; }

  bool allows(TextView text) const;

  // Whether the text is only a sign or a decimal point. It is no number yet, but the user must be
  // allowed to type it.
  bool isUnfinished(TextView text) const;

  bool allowsTyping(char16_t character) const;

  // Whether a letter that is typed after this text starts as a capital.
  bool wantsCapitalAfter(TextView text) const;

  void listFields(Fields& fields);

private:
  int constraints_;
  bool limitsToInt_;
};

}  // namespace candybar
