#include "base/files.h"
#include "launch/hints.h"
#include "suite/make_jar.h"
#include "suite/suite_files.h"
#include "user.h"

namespace candybar {

TEST_CASE("Upgrading and removing keep saves and settings, and purging does not", "[manager]") {
  User user;
  user.writeSuite("v1", "MIDlet-Name: Count Up\nMIDlet-Vendor: Acme\nMIDlet-Version: 1.0");
  user.writeSuite("v2", "MIDlet-Name: Count Up\nMIDlet-Vendor: Acme\nMIDlet-Version: 2.0");
  user.candybar({"pack", "v2", "-o", "v2.jar"});
  CHECK(user.candybar({"install", "v1"}) == "Installed Count Up 1.0\n");
  user.candybar({"config", "count up", "screen=128x160"});
  CHECK(user.play("Count Up") == "1\t128\t1.0\n");

  CHECK_THAT(user.candybar({"install", "v2.jar"}), ContainsSubstring("in place of Count Up 1.0"));
  std::filesystem::rename(user.home.path() / "v2.jar", user.home.path() / "moved.jar");
  CHECK(user.play("Count Up") == "2\t128\t2.0\n");
  CHECK_THAT(user.candybar({"list"}), ContainsSubstring("Count Up") && !ContainsSubstring("1.0 "));
  CHECK_THAT(user.candybar({"info", "Count Up"}),
             ContainsSubstring("128x160 (saved)") && ContainsSubstring("2 records"));

  user.candybar({"remove", "Count Up"});
  CHECK(user.attempt({"run", "Count Up", "--headless"}).status == 2);
  CHECK(user.attempt({"remove", "Count Up"}).status == 2);
  user.candybar({"install", "moved.jar"});
  CHECK(user.play("Count Up") == "3\t128\t2.0\n");

  user.candybar({"remove", "Count Up", "--purge"});
  for (const auto& folder : entriesOf(user.data())) CHECK(std::filesystem::is_empty(folder));
}

TEST_CASE("The saves that removing has kept can be purged by name, and no others", "[manager]") {
  User user;
  user.writeSuite("a", "MIDlet-Name: 游");
  user.writeSuite("b", "MIDlet-Name: 戏");
  user.candybar({"install", "a", "b"});
  for (const char* name : {"游", "戏"}) {
    user.play(name);
    user.candybar({"config", name, "screen=128x160"});
    user.candybar({"remove", name});
  }
  CHECK_THAT(user.attempt({"remove", "游"}).err, ContainsSubstring("--purge"));
  CHECK(user.candybar({"remove", "游", "--purge"}) == "Deleted the saves and settings of 游\n");
  CHECK(user.attempt({"remove", "游", "--purge"}).status == 2);
  CHECK(user.play("a") == "1\t240\tnil\n");
  CHECK(user.play("b") == "2\t128\tnil\n");
}

TEST_CASE("An install or a setting that cannot be written leaves the old one whole", "[manager]") {
  User user;
  user.writeSuite("v1", "MIDlet-Name: Game\nMIDlet-Version: 1");
  user.writeSuite("v2", "MIDlet-Name: Game\nMIDlet-Version: 2");
  user.candybar({"install", "v1"});
  user.candybar({"config", "Game", "screen=128x160"});
  for (const std::string command : {"install v2", "config Game screen=96x65"}) {
    const std::string onFullDisk =
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" " + command + " --data-dir data/candybar";
    CHECK(Process({"sh", "-c", onFullDisk, candybarProgram()}, user.home.path()).wait().status ==
          1);
  }
  CHECK(user.play("Game") == "1\t128\t1\n");
  for (const char* folder : {"suites", "settings"}) {
    CHECK(std::distance(std::filesystem::directory_iterator(user.data() / folder), {}) == 1);
  }
}

TEST_CASE("A game that is named by its JAD and by its JAR is installed once", "[manager]") {
  User user;
  user.writeSuite("source", "MIDlet-Name: Game\nMIDlet-Version: 1");
  user.candybar({"pack", "source", "-o", "game.jar"});
  user.home.write("game.jad", "MIDlet-Name: Game\nMIDlet-Jar-URL: game.jar");
  CHECK(user.candybar({"install", "game.jad", "game.jar"}) == "Installed Game 1\n");
}

TEST_CASE("Two JADs that make different suites of one JAR are both installed", "[manager]") {
  User user;
  user.writeSuite("source", "MIDlet-Name: Game\nMIDlet-Version: 1");
  user.candybar({"pack", "source", "-o", "game.jar"});
  user.home.write("easy.jad", "MIDlet-Name: Easy\nMIDlet-Jar-URL: game.jar");
  user.home.write("hard.jad", "MIDlet-Name: Hard\nMIDlet-Jar-URL: game.jar");
  CHECK(user.candybar({"install", "easy.jad", "hard.jad"}) ==
        "Installed Easy 1\nInstalled Hard 1\n");
}

TEST_CASE("A ZIP around a game is told apart from a broken game", "[manager]") {
  User user;
  writeJar(user.home, "download.zip", {{"games/Racer.JAR", "PK"}});
  const ProcessResult result = user.attempt({"run", "download.zip", "--headless"});
  CHECK(result.status == 1);
  CHECK(result.err == "download.zip: is no suite, but holds Racer.JAR: unpack it\n");
}

TEST_CASE("Settings for all suites yield to a suite's hints, and never pick its phone",
          "[manager]") {
  User user;
  user.writeSuite("game", "MIDlet-Name: Game\nCandybar-Scale: 1");
  user.home.write("data/candybar/settings/all.conf",
                  "format = 1\nscale = 4\nscreen = 96x65\nvolume = 5\n");
  CHECK_THAT(user.candybar({"config", "game"}),
             ContainsSubstring("scale=1 ") && ContainsSubstring("screen=240x320") &&
                 ContainsSubstring("volume=5 ") && ContainsSubstring("(saved for all suites)"));
}

TEST_CASE("A return to what was picked for a suite forgets the saved setting", "[manager]") {
  const Hints hints{{"device", {"nokia-7650"}}, {"volume", {"30"}}};
  const UserSettings picked = pickedBy(hints);
  UserSettings chosen = picked;
  chosen.set({{"device", "siemens"}, {"volume", "80"}});
  CHECK(changesBetween(picked, chosen, hints) ==
        SettingTexts{{"device", "siemens"}, {"screen", "176x208"}, {"volume", "80"}});
  CHECK(changesBetween(chosen, picked, hints) ==
        SettingTexts{{"device", ""}, {"screen", ""}, {"volume", ""}});
}

TEST_CASE("A suite that cannot start does not replace an installed one", "[manager]") {
  User user;
  user.writeSuite("good", "MIDlet-Name: Game\nMIDlet-Version: 1");
  user.writeSuite("bad", "MIDlet-Name: Game\nMIDlet-1: Game, , missing");
  user.home.write("cut.jar", "PK\3\4");
  CHECK(user.attempt({"install", "cut.jar", "good", "bad"}).status == 1);
  CHECK(user.play("Game") == "1\t240\t1\n");
}

TEST_CASE("A headless run leaves the data folder alone unless it is named", "[manager]") {
  User user;
  user.writeSuite("game", "MIDlet-Name: Game");
  user.candybar({"run", "game", "--headless"});
  user.candybar({"list"});
  user.candybar({"info", "game"});
  user.candybar({"config", "game"});
  CHECK_FALSE(std::filesystem::exists(user.data()));

  user.candybar({"install", "game"});
  user.candybar({"config", "game", "screen=128x128"});
  user.play("game");
  CHECK(user.candybar({"run", "GAME", "--headless"}) == "1\t240\tnil\n");
}

TEST_CASE("Settings rank as default, hint, saved, command line, recording", "[manager]") {
  User user;
  user.writeSuite("game", "MIDlet-Name: Game\nNokia-MIDlet-Original-Display-Size: 176, 208");
  CHECK(user.play("game", {"--record", "play.txt"}) == "1\t176\tnil\n");
  CHECK(user.candybar({"config", "game", "SCREEN=128X128", "fps=25"}) ==
        "fps=25          (saved)\nscreen=128x128  (saved)\n");
  CHECK(user.play("game") == "2\t128\tnil\n");
  CHECK(user.play("game", {"--screen", "96x96"}) == "3\t96\tnil\n");
  CHECK(user.play("game", {"--screen", "96x96", "--input", "play.txt"}) == "1\t176\tnil\n");

  CHECK(user.attempt({"config", "game", "fps=10", "screen=wide"}).status == 2);
  CHECK(user.attempt({"config", "game", "--unset", "colour"}).status == 2);
  CHECK_THAT(user.candybar({"config", "game", "--unset", "screen"}),
             ContainsSubstring("screen=176x208") && ContainsSubstring("fps=25"));
  CHECK_THAT(user.candybar({"config", "game", "--reset", "--reset-saves"}),
             ContainsSubstring("fps=60"));
  CHECK(user.play("game") == "1\t176\tnil\n");
}

TEST_CASE("Settings that were saved as UTF-16 get advice, and are left as they are", "[manager]") {
  User user;
  user.writeSuite("game", "MIDlet-Name: Game\n");
  user.candybar({"config", "game", "fps=25"});
  const std::filesystem::path file = *std::filesystem::directory_iterator(user.data() / "settings");
  const std::string saved("\xFF\xFE#\0", 4);
  writeFile(file, saved);

  CHECK_THAT(user.attempt({"config", "game", "fps=20"}).err,
             ContainsSubstring(".conf:1: it is saved as UTF-16"));
  CHECK(readFile(file) == saved);
}

TEST_CASE("Changing settings keeps the user's comments and order", "[manager]") {
  User user;
  user.writeSuite("game", "MIDlet-Name: Game\n");
  user.candybar({"config", "game", "fps=25"});
  const std::filesystem::path file = entriesOf(user.data() / "settings").at(0);
  writeFile(file, "# Mine\r\nvolume=5\r\n\r\nFPS: 25  # Smooth\r\nscale = 2 # Big\r\nfps = 9\r\n");
  user.candybar({"config", "game", "fps=20", "scale=", "seed=3"});
  CHECK(readFile(file) == "# Mine\r\nvolume=5\r\n\r\nfps = 20  # Smooth\r\n# Big\r\nseed = 3\r\n");
  user.candybar({"config", "game", "--reset"});
  CHECK(readFile(file) == "# Mine\r\n\r\n# Smooth\r\n# Big\r\n");
}

TEST_CASE("Attributes that are not UTF-8 are read in the encoding that is set", "[manager]") {
  User user;
  user.writeSuite("game", "MIDlet-Name: \xC8\xE3\xF0\xE0\nMIDlet-Version: \xC1\xE5\xF2\xE0\n");
  const std::vector<std::string> run{"game", "--headless", "--data-dir", user.data()};
  CHECK_THAT(user.attempt(run).err,
             ContainsSubstring("is not in UTF-8") && ContainsSubstring("encoding="));
  user.candybar({"install", "game"});

  user.candybar({"config", "game", "encoding=Cp1251"});
  const ProcessResult decoded = user.attempt(run);
  CHECK(decoded.out == "2\t240\tБета\n");
  CHECK(decoded.err.empty());
  CHECK(user.play("Игра") == "3\t240\tБета\n");

  user.candybar({"config", "game", "encoding=ASCII"});
  CHECK_THAT(user.attempt(run).err, ContainsSubstring("nor in ascii"));

  user.writeSuite("modern", "MIDlet-Version: Бета\nCandybar-Encoding: Cp1251\n");
  CHECK(user.play("modern") == "1\t240\tБета\n");
}

TEST_CASE("Names stay text, and suites of one name stay apart", "[manager]") {
  User user;
  const std::string name = "../../\x1B[2J'; --";
  user.writeSuite("a", "MIDlet-Name: " + name + "\nMIDlet-Vendor: /tmp");
  user.writeSuite("b", "MIDlet-Name: " + name + "\nMIDlet-Vendor: ..");
  std::string printed = user.candybar({"install", "a", "b"});
  printed +=
      user.candybar({"list"}) + user.candybar({"info", "a"}) + user.attempt({"info", name}).err;
  CHECK_THAT(printed, !ContainsSubstring("\x1B") && ContainsSubstring("several suites"));

  const std::string key = readSuite(user.home.path() / "a").id.key();
  CHECK(user.play(key) == "1\t240\tnil\n");
  CHECK(user.play("b") == "1\t240\tnil\n");
  user.candybar({"remove", key});
  CHECK(user.play(name) == "2\t240\tnil\n");
  CHECK(entriesOf(user.home.path()).size() == 3);
}

TEST_CASE("Damaged saves fail the run with the file's name, until they are reset", "[manager]") {
  User user;
  user.writeSuite("game", "MIDlet-Name: Game");
  user.play("game");
  const auto file = entriesOf(user.data() / "saves").at(0);
  writeFile(file, "not a database at all");
  const ProcessResult run = user.attempt({"game", "--headless", "--data-dir", user.data()});
  CHECK(run.status == 1);
  CHECK_THAT(run.err, ContainsSubstring(file.string() + ": these saves are damaged"));
  CHECK(readFile(file) == "not a database at all");
  user.candybar({"config", "game", "--reset-saves"});
  CHECK(user.play("game") == "1\t240\tnil\n");
}

TEST_CASE("A packed suite shows the same frames as its source", "[pack]") {
  User user;
  user.writeSuite("folder", "MIDlet-Name: Game");
  user.home.write("lone.lua", countingMidlet);
  const std::string source = GENERATE("folder", "lone.lua", "shooter");
  user.candybar({"pack", source, "-o", "out.jar"});
  const auto hashOf = [&](const std::string& suite) {
    user.candybar({"run", suite, "--headless", "--frames", "90", "--stats", "stats.json"});
    const std::string stats = readFile(user.home.path() / "stats.json");
    return stats.substr(stats.find("frames_hash"), 32);
  };
  CHECK(hashOf("out.jar") == hashOf(source));
  CHECK_THAT(hashOf(source), !ContainsSubstring("0000000000000000"));
}

TEST_CASE("A pack that fails leaves the old file whole", "[pack]") {
  User user;
  user.writeSuite("bad", "MIDlet-1: Game, , missing");
  user.candybar({"pack", "shooter", "-o", "out.jar"});
  const std::string old = readFile(user.home.path() / "out.jar");
  CHECK(user.attempt({"pack", "bad", "-o", "out.jar"}).status == 1);
  CHECK(user.attempt({"pack", "shooter", "-o", "bad/main.lua"}).status == 2);
  const std::string onFullDisk = "trap '' XFSZ; ulimit -f 8; exec \"$0\" pack shooter -o out.jar";
  CHECK(Process({"sh", "-c", onFullDisk, candybarProgram()}, user.home.path()).wait().status == 1);
  CHECK((readFile(user.home.path() / "out.jar") == old));
}

}  // namespace candybar
