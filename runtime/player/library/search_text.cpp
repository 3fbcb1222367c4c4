#include "player/library/search_text.h"

#include "host/letter_case.h"

namespace candybar::library {
namespace {

// The plain letter for each character from U+00C0 to U+017F.
constexpr char16_t firstAccented = 0xC0;
constexpr std::string_view plainLetters =
    "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

// Signs, such as the trade mark, and the punctuation of Chinese and Japanese.
bool isSign(char16_t character) {
  return character < firstAccented || (character >= 0x300 && character < 0x370) ||
         (character >= 0x2000 && character < 0x2C00) || (character >= 0x3000 && character < 0x3040);
}

// Zero for a character that does not count.
char16_t folded(char16_t character) {
  constexpr char16_t fullWidthOffset = u'！' - u'!';
  if (character >= u'！' && character <= u'～') character -= fullWidthOffset;
  if (character >= firstAccented && character < firstAccented + plainLetters.size()) {
    character = plainLetters[character - firstAccented];
  }
  if (character >= 'A' && character <= 'Z') return character + ('a' - 'A');
  if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
    return character;
  }
  if (isSign(character)) return 0;
  character = toLowerCase(character);
  return character == u'ё' ? u'е' : character;
}

}  // namespace

Text searchTextOf(std::string_view text) {
  Text letters = toUtf16(text);
  for (char16_t& character : letters) character = folded(character);
  std::erase(letters, 0);
  return letters;
}

}  // namespace candybar::library
