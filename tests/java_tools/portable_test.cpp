// What `pack` does so that a JAR runs on phones and other emulators.
#include <set>

#include "base/text.h"
#include "java/library.h"
#include "java_tools/author.h"
#include "jvm/classes/class_file.h"
#include "suite/archive_resources.h"

namespace candybar {
namespace {

// Candybar prefers its own classes to a JAR's. So this gives the JAR's another package, whose name
// is as long, and takes away the files that only Candybar's would read.
void writeAsForPhone(const Author& author, const std::string& jar, const std::string& copy) {
  const auto renamed = [](std::string text) {
    for (auto at = text.find("candybar"); at != text.npos; at = text.find("candybar", at)) {
      text.replace(at, std::string_view("portable").size(), "portable");
    }
    return text;
  };
  const ArchiveResources packed(author.path() / jar);
  std::map<std::string, std::string> files;
  for (const std::string& path : packed.list()) {
    const std::string content = packed.read(path).value();
    if (path.ends_with(".png")) files[path] = files[renamed(path)] = content;
    if (path.ends_with(".class")) files[renamed(path)] = renamed(content);
    if (path.ends_with(".bin")) files[renamed(path)] = content;
  }
  writeFile(author.path() / copy, jarOf(files));
}

std::set<std::string> publicMethodsOf(std::string bytes) {
  const jvm::ClassFile file(std::move(bytes));
  std::set<std::string> methods;
  for (const jvm::MethodInfo& method : file.methods) {
    if (method.has(jvm::Flag::isPublic)) {
      methods.insert(std::string(method.name).append(method.descriptor));
    }
  }
  return methods;
}

TEST_CASE("A baked map tells and draws all that Candybar's own does", "[portable]") {
  const Author author;
  const std::filesystem::path game = author.path() / "game";
  copy(sourceFolder() / "tests/map/cases", game, std::filesystem::copy_options::recursive);
  copy(sourceFolder() / "tests/java_tools/map_dump/Main.java", game);
  remove_all(game / "bad");
  author.succeed({"pack", "game", "-o", "game.jar"});
  writeAsForPhone(author, "game.jar", "phone.jar");

  const std::string cases = author.read("game/cases.tsv");
  const std::vector<std::string_view> rows = split(trim(cases), '\n');
  int compared = 0;
  for (const std::string_view row : std::span(rows).subspan(1)) {
    const std::string level(row.substr(0, row.find('\t')));
    if (level.starts_with("bad/")) continue;
    CAPTURE(level);
    const Words options{"--headless", "--set", "cpu=1000", "--property", "Level=" + level};
    CHECK(author.succeed(Words{"run", "phone.jar"} + options) ==
          author.succeed(Words{"run", "game.jar"} + options));
    ++compared;
  }
  CHECK(compared > 25);
  CHECK(publicMethodsOf(
            ArchiveResources(author.path() / "game.jar").read("/candybar/Map.class").value()) ==
        publicMethodsOf(jvm::BuiltInLibrary().read("candybar/Map.class").value()));
}

TEST_CASE("A new Java game can be won with nothing of Candybar's own", "[portable]") {
  const Author author;
  author.succeed({"new", "--java", "game"});
  author.succeed({"pack", "game", "-o", "game.jar", "--obfuscate"});
  writeAsForPhone(author, "game.jar", "phone.jar");
  CHECK_THAT(author.succeed({"run", "phone.jar", "--headless", "--duration", "30000", "--fps", "60",
                             "--set", "cpu=1000", "--set", "strict=on", "--input",
                             sourceFolder() / "tests/authoring/winning_keys.txt"}),
             ContainsSubstring("coin 12 of 12\nwon\n"));
}

TEST_CASE("A pack says what keeps its JAR from phones", "[portable]") {
  Author author;
  author.write("game/Main.java", midletThatDoes("Main", R"(
      new StringBuilder(); Integer.valueOf(1); Long.parseLong(String.valueOf(Short.MAX_VALUE));
      try { candybar.Map.parseGrid("", "", 1, 1, 1); } catch (Exception e) {})"));
  const ProcessResult result = author.run({"pack", "game", "-o", "game.jar"});
  CHECK(result.status == 0);
  CHECK(result.out.ends_with(
      "It runs only on Candybar, because it calls Map.parseGrid, and only Tiled maps are baked; "
      "and "
      "it uses Integer.valueOf of a primitive, which phones lack; and it uses StringBuilder, which "
      "phones lack.\n"));

  author.write("game/broken.tmx", "<map tilewidth=");
  CHECK_THAT(author.run({"pack", "game", "-o", "game.jar"}).err,
             ContainsSubstring("the packed game could not load 1 map"));
}

TEST_CASE("A pack says if a library is not preverified, which obfuscating mends", "[portable]") {
  Author author;
  author.write("Sign.java",
               "public class Sign { public static int of(int n) { return n < 0 ? -1 : 1; } }");
  author.write("parts/Main.java", midletThatDoes("Main", "Sign.of(2);"));
  copy(author.path() / "Sign.java", author.path() / "parts");
  CHECK_THAT(author.succeed({"pack", "parts", "-o", "parts.jar"}), !ContainsSubstring("runs only"));

  std::string sign = ArchiveResources(author.path() / "parts.jar").read("/Sign.class").value();
  sign.replace(sign.find("StackMap"), std::string_view("Whatever").size(), "Whatever");
  author.write("game/lib/sign.jar", jarOf({{"/Sign.class", sign}}));
  author.write("game/src/Main.java", author.read("parts/Main.java"));
  CHECK_THAT(author.succeed({"pack", "game", "-o", "game.jar"}),
             ContainsSubstring("only on emulators, because Sign is not preverified"));
  CHECK_THAT(author.succeed({"pack", "game", "-o", "game.jar", "--obfuscate"}),
             !ContainsSubstring("runs only"));
}

}  // namespace
}  // namespace candybar
