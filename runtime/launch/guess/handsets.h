// The phones that games were built for.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "system/device.h"

namespace candybar::guess {

// Lists in these tables are words with a space between them.
std::vector<std::string_view> wordsIn(std::string_view list);

struct Maker {
  std::string_view name;
  std::string_view device;    // The profile, as the setting names it.
  std::string_view words;     // What file names call the maker.
  std::string_view prefixes;  // What may stand for the maker only in front of a model.
  std::string_view package;   // Of its own APIs.
  Size midp1Screen;           // The largest that was common on its MIDP 1.0 phones.

  static std::span<const Maker> all();
};

struct Model {
  std::string_view device;  // Its maker's profile.
  std::string name;
  Size screen;

  // Those with a profile of their own, and then the many that have none.
  static std::span<const Model> all();
};

// The model's own profile, or else that of one with the same screen, or else the maker's.
const Device& profileOf(const Maker& maker, std::string_view model, Size screen);

// Whether any of these phones has it.
bool isScreenSize(Size size);

}  // namespace candybar::guess
