#include "base/files.h"

#include "base/errors.h"
#include "support/catch.h"
#include "support/folders.h"

namespace candybar {
namespace {

TEST_CASE("Writing through a link changes its target and keeps the link") {
  ScratchFolder folder;
  const auto target = folder.write("target", "old");
  std::filesystem::create_symlink(target, folder.path() / "link");

  writeFile(folder.path() / "link", "new");

  CHECK(readFile(target) == "new");
  CHECK(std::filesystem::is_symlink(folder.path() / "link"));
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("A missing file is wrong usage, and an unusable one is a file error") {
  const ScratchFolder folder;
  CHECK_THROWS_AS(readFile(folder.path() / "missing"), UsageError);
  CHECK_THROWS_AS(readFile(folder.path()), FileError);
  CHECK_THROWS_AS(writeFile(folder.path() / "missing/file", "x"), FileError);
  CHECK_THROWS_WITH(writeFile("/dev/full", "x"), ContainsSubstring("No space left"));
}

}  // namespace
}  // namespace candybar
