#include <algorithm>

#include "base/files.h"
#include "launch/data_folder.h"
#include "suite/make_jar.h"
#include "suite/suite_files.h"
#include "user.h"

namespace candybar {
namespace {

std::filesystem::path writeGameJar(User& user, const std::string& file, const std::string& name,
                                   const std::string& version = "1") {
  user.home.write(file, "");
  return writeJar(
      user.home, file,
      {{"META-INF/MANIFEST.MF",
        "MIDlet-Name: " + name + "\nMIDlet-Vendor: Acme\nMIDlet-Version: " + version + "\n"},
       {"main.lua", std::string(countingMidlet)}});
}

std::vector<std::string> installedBuilds(const User& user) {
  std::vector<std::string> builds;
  for (const InstalledSuite& suite : DataFolder(user.data()).installed()) {
    builds.push_back(suite.name + "/" + suite.build());
  }
  return builds;
}

}  // namespace

TEST_CASE("A folder installs every suite at any depth, once each", "[install]") {
  User user;
  writeGameJar(user, "games/racer_176x208.jar", "Racer");
  writeGameJar(user, "games/old/phones/RACER_128x128.JAR", "Racer");
  writeGameJar(user, "games/copy/racer_176x208.jar", "Racer");
  writeGameJar(user, "games/b/pipes.jar", "Pipes");
  user.home.write("games/b/pipes.jad", "MIDlet-Name: Трубы\nMIDlet-Jar-URL: http://x/1.jar");
  writeGameJar(user, "games/c/1234.jar", "Golf");
  user.home.write("games/c/golf.jad", "MIDlet-Name: Mini Golf\nMIDlet-Jar-URL: 1234.jar");
  user.home.write("games/readme.txt", "words");
  writeJar(user.home, "games/tool.jar", {{"a/B.class", "junk"}});
  std::filesystem::create_directory_symlink("..", user.home.path() / "games/b/up");

  const ProcessResult result = user.attempt({"install", "games"});
  CHECK(result.status == 0);
  CHECK_THAT(result.err, ContainsSubstring("games/tool.jar: is no MIDlet suite, but a library"));
  const std::vector<std::string> builds{"Mini Golf/1234", "Racer/RACER_128x128",
                                        "Racer/racer_176x208", "Трубы/pipes"};
  CHECK(installedBuilds(user) == builds);
  CHECK(std::ranges::count(user.candybar({"list"}), '\n') == 1 + 3 + 4);
  user.candybar({"install", "games"});
  CHECK(installedBuilds(user) == builds);
}

TEST_CASE("A ZIP of JARs installs them, and names what it skips by the ZIP", "[install]") {
  User user;
  const std::string racer = readFile(writeGameJar(user, "racer.jar", "Racer"));
  const std::string golf = readFile(writeGameJar(user, "golf.jar", "Golf"));
  const std::string inner = readFile(writeJar(user.home, "inner.zip", {{"golf.jar", golf}}));
  writeJar(user.home, "all.zip",
           {{"games/Racer.JAR", racer},
            {"games/Racer.jad", "MIDlet-Name: Fast Racer"},
            {"more.zip", inner},
            {"games/cut.jar", "PK"},
            {"__MACOSX/games/._Racer.JAR", "junk"}});
  const ProcessResult result = user.attempt({"install", "all.zip"});
  CHECK(result.status == 1);
  CHECK_THAT(result.err, ContainsSubstring("2 suites installed, 1 file skipped"));
  CHECK(result.err.starts_with("all.zip/games/cut.jar: is no JAR"));
  CHECK(installedBuilds(user) == std::vector<std::string>{"Fast Racer/Racer", "Golf/golf"});
  CHECK(user.play("Golf") == "1\t240\t1\n");
}

TEST_CASE("Of two versions in one folder the newer is installed, in either order", "[install]") {
  User user;
  const bool newerIsFirst = GENERATE(false, true);
  writeGameJar(user, "games/a/game.jar", "Game", newerIsFirst ? "2" : "1");
  writeGameJar(user, "games/b/game.jar", "Game", newerIsFirst ? "1" : "2");
  CHECK(user.attempt({"install", "games"}).status == 0);
  CHECK(user.play("Game") == "1\t240\t2\n");
}

TEST_CASE("A folder of more suites than one batch loses none", "[install]") {
  User user;
  for (int number = 0; number < 70; ++number) {
    const std::string size = std::to_string(100 + number / 2);
    writeGameJar(user, "games/" + size + (number % 2 == 0 ? "_128x128.jar" : "_176x208.jar"),
                 "Game " + size);
  }
  writeGameJar(user, "games/0.jar", "First");
  user.candybar({"install", "games"});
  CHECK(installedBuilds(user).size() == 71);
}

TEST_CASE("A project's folder is one suite, whatever JARs lie in it", "[install]") {
  User user;
  user.writeSuite("game", "MIDlet-Name: Game\nMIDlet-Version: 2");
  writeGameJar(user, "game/old.jar", "Old");
  CHECK(user.candybar({"install", "game"}) == "Installed Game 2\n");
}

TEST_CASE("An SDK's library is no game, though it has MIDlets of its own", "[install]") {
  // The least that is a class: its name and its superclass's.
  const auto classFile = [](const std::string& name, const std::string& parent) {
    using namespace std::string_literals;
    const auto text = [](const std::string& word) {
      return "\1\0"s + static_cast<char>(word.size()) + word;
    };
    return std::pair(name + ".class", "\xCA\xFE\xBA\xBE\0\3\0\55\0\5"s + text(name) + "\7\0\1"s +
                                          text(parent) + "\7\0\3\0\41\0\2\0\4\0\0\0\0\0\0\0\0"s);
  };
  const std::string midlet = "javax/microedition/midlet/MIDlet";
  User user;
  writeJar(user.home, "sdk.jar",
           {classFile(midlet, "java/lang/Object"), classFile("com/sun/midp/Selector", midlet)});
  writeJar(user.home, "game.jar",
           {classFile(midlet, "java/lang/Object"), classFile("my/Game", midlet)});
  CHECK_THAT(user.attempt({"install", "sdk.jar"}).err, ContainsSubstring("but a library"));
  CHECK(user.candybar({"install", "game.jar"}) == "Installed game\n");
}

}  // namespace candybar
