#include "base/phrases.h"

#include <vector>

#include "support/catch.h"
#include "support/process.h"

namespace candybar {
namespace {

TEST_CASE("A joined list has a separator between its items, even empty ones") {
  using Items = std::vector<std::string>;
  CHECK(joined(Items{}, ", ").empty());
  CHECK(joined(Items{"", "a", ""}, ",") == ",a,");
  CHECK(joined(std::vector{1, 2}, " and ", [](int count) { return counted(count, "cat"); }) ==
        "1 cat and 2 cats");
}

TEST_CASE("A shell reads a quoted word back as it was") {
  const std::string word =
      GENERATE("", "two words", "it's", "''", "$HOME", "~", "*", "a\\b", "é\n");
  CHECK(Process({"/bin/sh", "-c", "printf '[%s]' " + shellWord(word)}).wait().out ==
        "[" + word + "]");
  CHECK(shellWord("maps/Höhle-1.tmx") == "maps/Höhle-1.tmx");
}

}  // namespace
}  // namespace candybar
