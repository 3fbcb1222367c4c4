#include "base/files.h"
#include "fuzz/targets/targets.h"
#include "suite/suite_files.h"
#include "support/catch.h"
#include "support/folders.h"

namespace candybar::fuzz {

TEST_CASE("Each seed is usable, and each input that once was a finding is none now", "[fuzz]") {
  const Target target = GENERATE(from_range(targets));
  const auto files = entriesOf(sourceFolder() / "tests/fuzz/inputs" / target.name);
  REQUIRE_FALSE(files.empty());
  for (const std::filesystem::path& file : files) {
    INFO(file);
    bool usable = false;
    CHECK_NOTHROW(usable = target.run(readFile(file)));
    if (file.filename().string().starts_with("seed")) CHECK(usable);
  }
}

}  // namespace candybar::fuzz
