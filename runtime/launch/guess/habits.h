// What a JAR's code uses, as far as that tells which settings could matter to it.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "suite/resources.h"
#include "system/keys.h"
#include "system/settings.h"

namespace candybar::guess {

// Unlike a CodeSurvey, it reads every method, which takes too long to do at each start.
class Habits {
public:
  explicit Habits(const Resources& resources);

  // By the name alone, since a call may name any subclass. `names` has a space between names.
  bool callsAny(std::string_view names) const;

  // Whether a class has a method of this name that does anything.
  bool handles(std::string_view callback) const { return handlers_.contains(callback); }

  bool hasString(std::string_view text) const { return strings_.contains(text); }
  const std::set<std::string, std::less<>>& strings() const { return strings_; }

  // Whether it compares numbers with the codes of both keys.
  bool testsFor(const Settings& settings, Key one, Key other) const;

  bool steersByArrows(const Settings& settings) const;
  bool steersByDigits(const Settings& settings) const;

  // Whether it turns bytes into Cyrillic itself, and so needs them as they are.
  bool decodesCyrillic() const { return decodesCyrillic_; }

private:
  std::set<std::string, std::less<>> calls_;
  std::set<std::string, std::less<>> handlers_;
  std::set<std::string, std::less<>> strings_;
  std::set<int> comparedNumbers_;
  bool decodesCyrillic_ = false;
};

}  // namespace candybar::guess
