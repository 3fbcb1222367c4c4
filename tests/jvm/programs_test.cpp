// The programs in programs/, and random ones, against what OpenJDK printed for them.

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "java_phone.h"
#include "support/catch.h"

namespace candybar::jvm {
namespace {

std::vector<std::string> programNames() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(preparedFolder() / "new")) {
    if (entry.path().extension() == ".txt") names.push_back(entry.path().stem());
  }
  std::ranges::sort(names);
  return names;
}

// Whole outputs would bury the difference.
std::string firstDifference(std::string_view printed, std::string_view expected) {
  const auto lines = split(printed, '\n');
  const auto wanted = split(expected, '\n');
  const auto [line, other] = std::ranges::mismatch(lines, wanted);
  if (line == lines.end() && other == wanted.end()) return {};
  return "line " + std::to_string(line - lines.begin() + 1) +
         "\n  printed:  " + std::string(line != lines.end() ? *line : "") +
         "\n  expected: " + std::string(other != wanted.end() ? *other : "");
}

void checkPrograms(const std::string& compiled, Collecting collecting) {
  const std::vector<std::string> names = programNames();
  REQUIRE_FALSE(names.empty());
  const auto expected = preparedFolder() / (compiled == "obfuscated" ? compiled : "new");
  for (const std::string& name : names) {
    TestPhone phone(guestCalling(name, "main", collecting), {},
                    suiteOfFolder(preparedFolder() / compiled));
    const std::string printed = runToEnd(phone);
    const std::string stack = phone.failures.empty() ? "" : phone.failures.front().traceback;
    INFO(name << ", from " << compiled << '\n' << stack);
    const std::string difference = firstDifference(printed, readFile(expected / (name + ".txt")));
    INFO(difference);
    CHECK(difference.empty());
    CHECK(phone.phone.powerOff() == 0);
  }
}

}  // namespace

TEST_CASE("Programs print what OpenJDK prints, however they were compiled", "[programs]") {
  checkPrograms(GENERATE("new", "subroutines", "cldc", "obfuscated"), Collecting::asUsual);
}

TEST_CASE("Programs print the same with a collection at every allocation", "[programs]") {
  checkPrograms(GENERATE("subroutines", "obfuscated"), Collecting::atEveryAllocation);
}

}  // namespace candybar::jvm
