#include <random>

#include "base/errors.h"
#include "base/files.h"
#include "make_jar.h"
#include "suite/archive_resources.h"
#include "support/catch.h"

namespace candybar {
namespace {

// Changes what the archive's directory says of its only entry's size.
void claimUnpackedSize(const std::filesystem::path& jar, std::string_view littleEndian) {
  std::string bytes = readFile(jar);
  writeFile(jar, bytes.replace(bytes.find("PK\1\2") + 24, 4, littleEndian));
}

}  // namespace

TEST_CASE("A JAR's file is found by its exact name first, and then in any case", "[suite]") {
  const ScratchFolder folder;
  const ArchiveResources jar(writeJar(
      folder, "游戏.jar", {{"A.class", "upper"}, {"a.class", "lower"}, {"Res/X.png", "x"}}));
  CHECK(jar.read("/A.class") == "upper");
  CHECK(jar.read("/a.class") == "lower");
  CHECK(jar.read("res//x.PNG") == "x");
  CHECK(jar.read(".\\Res\\..\\Res\\X.png") == "x");
  CHECK(jar.read("/../Res/X.png") == std::nullopt);
  CHECK(jar.read("/Res") == std::nullopt);
}

TEST_CASE("Entry names are bytes, and those that name no file inside are skipped", "[suite]") {
  const ScratchFolder folder;
  const ArchiveResources jar(writeJar(
      folder, "a.jar",
      {{"\xD3\xCE.dat", "gbk"}, {"", "none"}, {"../out", "x"}, {"dir/", ""}, {"dos\\b", ""}}));
  CHECK(jar.list() == std::vector<std::string>{"/dos/b", "/\xD3\xCE.dat"});
  CHECK(jar.read("/\xD3\xCE.dat") == "gbk");
  CHECK(jar.read("/dos/b") == "");
}

TEST_CASE("A JAR goes on working when its file is replaced", "[suite]") {
  const ScratchFolder folder;
  const auto file = writeJar(folder, "a.jar", {{"a", "old"}});
  const ArchiveResources jar(file);
  std::filesystem::resize_file(file, 0);
  CHECK(jar.read("a") == "old");
}

TEST_CASE("Sizes past the limits are refused before anything is unpacked", "[suite]") {
  const ScratchFolder folder;
  const auto file = writeJar(folder, "a.jar", {{"a", "tiny"}});
  claimUnpackedSize(file, "\x01\x01\x01\x7F");
  CHECK_THROWS_WITH(ArchiveResources(file), ContainsSubstring("limit of 1024 MiB"));
  claimUnpackedSize(file, "\x01\x01\x01\x10");
  CHECK_THROWS_WITH(ArchiveResources(file).read("a"), ContainsSubstring("limit of 128 MiB"));
  claimUnpackedSize(file, "\x01\x01\x01\x01");
  CHECK_THROWS_AS(ArchiveResources(file).read("a"), FileError);
}

TEST_CASE("A damaged JAR is read or refused, whatever the damage", "[suite]") {
  ScratchFolder folder;
  const std::string whole = readFile(writeJar(folder, "a.jar", {{"a", "one"}, {"b/c", "two"}}));
  std::mt19937 random(3);
  int refused = 0;
  for (int trial = 0; trial < 200; ++trial) {
    std::string bytes = whole;
    for (int i = 0; i < 3; ++i) bytes[random() % bytes.size()] = static_cast<char>(random());
    if (trial % 10 == 0) bytes.resize(trial % bytes.size());
    try {
      const ArchiveResources jar(folder.write("b.jar", bytes));
      for (const std::string& path : jar.list()) {
        const bool found = jar.read(path).has_value();
        CHECK(found);
      }
    } catch (const FileError&) {
      ++refused;
    }
  }
  CHECK(refused >= 20);
}

}  // namespace candybar
