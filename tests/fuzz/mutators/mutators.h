// Changes that keep a file's structure, which changing bytes at random seldom does.
#pragma once

#include <string>

#include "support/pictures.h"

namespace candybar::fuzz {

// Changes a number, a word or a line.
void mutateText(std::string& text, Dice& dice);

// Changes the code or the flags of some methods. Leaves what is no class file as it is.
void mutateClass(std::string& bytes, Dice& dice);

// Changes some values. Returns false if the bytes are no MessagePack.
bool mutateKeyframe(std::string& bytes, Dice& dice);

// A class whose methods mostly pass the verifier, in ways that no compiler would choose.
std::string inventClass(Dice& dice);

}  // namespace candybar::fuzz
