#include "player/library/library.h"

#include <algorithm>
#include <random>
#include <thread>

#include "base/files.h"
#include "player/library/browser.h"
#include "player/library/cover.h"
#include "player/library/search_text.h"
#include "suite/suite_files.h"
#include "user.h"

namespace candybar::library {
namespace {

using Names = std::vector<std::string>;

Build buildOf(std::string key, std::string name, std::string vendor, Size screen = {}) {
  const std::string file = key + ".jar";
  return {.key = std::move(key),
          .name = std::move(name),
          .vendor = std::move(vendor),
          .firstMidlet = "Main",
          .file = file,
          .survey = Survey{screen}};
}

Catalogue catalogueOf(std::vector<Build> builds, const History& history = {}) {
  std::ranges::sort(builds, {}, &Build::key);
  return {{}, std::move(builds), history};
}

Names chosenKeys(const std::vector<const Game*>& games) {
  Names keys;
  for (const Game* game : games) keys.push_back(game->chosen->key);
  return keys;
}

void finishWork(Library& library) {
  for (library.update(); library.isBusy(); library.update()) {
    std::this_thread::sleep_for(Milliseconds(1));
  }
}

// `paint` may use the time `now` and whether a key has been `pressed`. `art` fills the screen.
std::string paintingMidlet(std::string_view paint) {
  return R"(
    local midp = require "midp"
    local Screen, App, pressed = midp.Canvas:extend(), midp.MIDlet:extend(), false
    local function art(g, blue)
      for i = 0, 1199 do
        g:setColor(i * 37 % 256, i * 91 % 256, blue)
        g:fillRect(i % 30 * 8, i // 30 * 8, 8, 8)
      end
    end
    function Screen:keyPressed() pressed = true self:repaint() end
    function Screen:paint(g) )" +
         std::string(paint) + R"( end
    function App:startApp()
      midp.RecordStore.openRecordStore("runs", true):addRecord("x")
      midp.Display.getDisplay(self):setCurrent(Screen.new())
    end
    return App)";
}

std::optional<Bitmap> coverOfScript(std::string_view paint) {
  ScratchFolder folder;
  const std::atomic<bool> stop = false;
  return takeCover(Launch({.suite = folder.write("game.lua", paintingMidlet(paint))}), stop);
}

}  // namespace

TEST_CASE("Search ignores case, accents, spaces and signs in any script", "[library]") {
  const Catalogue catalogue =
      catalogueOf({buildOf("a", "Super Tetris", "Acme"), buildOf("b", "Tetris™", "Bolt"),
                   buildOf("c", "ЁЛКИ-палки", "Инфон"), buildOf("d", "古代传说２", "鸿科"),
                   buildOf("e", "Układanka", "Tet Games"), buildOf("f-n7650", "Racer", "Acme")});
  const auto find = [&](const char* query) {
    return chosenKeys(catalogue.find(Shelf::all, query));
  };
  CHECK(find("tet") == Names{"b", "a", "e"});
  CHECK(find("елки П") == Names{"c"});
  CHECK(find("传说2") == Names{"d"});
  CHECK(find("uklad") == Names{"e"});
  CHECK(find("supertetris") == Names{"a"});
  CHECK(find("acme tet") == Names{"a"});
  CHECK(find("7650") == Names{"f-n7650"});
  CHECK(find("tetrix").empty());
}

TEST_CASE("Any part of a title finds its game", "[library]") {
  const TextView letters = u"abcXYZ 19-éÜßЖжё游戏Ａ";
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    Text title;
    for (int i = 0; i < 12; ++i) title += letters[random() % letters.size()];
    const std::size_t start = random() % title.size();
    const std::string part = toUtf8(title.substr(start, 1 + random() % 6));
    INFO(toUtf8(title) << " / " << part);
    CHECK(catalogueOf({buildOf("a", toUtf8(title), "Acme")}).find(Shelf::all, part).size() == 1);
    CHECK(searchTextOf(toUtf8(searchTextOf(part))) == searchTextOf(part));
  }
}

TEST_CASE("Builds of one game are grouped, with the best for a desktop first", "[library]") {
  std::vector builds{buildOf("small", "Star Harbor", "Acme(R)", {101, 80}),
                     buildOf("large", "StarHarbor 240x320", "ACME Ltd", {240, 320}),
                     buildOf("unknown", "Star Harbor", "Acme"),
                     buildOf("lacking", "Star Harbor", "Acme", {360, 640}),
                     buildOf("other", "Star Harbor", "Bolt"),
                     buildOf("snake1", "Snake", "Vendor"),
                     buildOf("snake2", "Snake", "Vendor")};
  builds[3].survey->missingApis = 1;
  builds[6].firstMidlet = "Other";
  Catalogue catalogue = catalogueOf(builds);
  REQUIRE(catalogue.games().size() == 4);
  const Game& game = *catalogue.gameWith("small");
  Names order;
  for (const Build* build : game.builds) order.push_back(build->key);
  CHECK(order == Names{"large", "unknown", "small", "lacking"});
  CHECK(game.chosen->key == "large");

  // The build that was played has the saves.
  catalogue.follow(
      {{{"small", {false, 60, 2000}}, {"large", {true, 30, 1000}}, {"other", {false, 80, 3000}}}});
  CHECK(game.played == PlayRecord{true, 90, 2000});
  CHECK(chosenKeys(catalogue.find(Shelf::recent, "")) == Names{"other", "small"});
  CHECK(chosenKeys(catalogue.find(Shelf::mostPlayed, "")) == Names{"small", "other"});
  CHECK(chosenKeys(catalogue.find(Shelf::favourites, "")) == Names{"small"});
}

TEST_CASE("A history of format 1 is read whole, however it was saved", "[library]") {
  const std::string text = readFile(sourceFolder() / "tests/launch/format1/history.txt");
  const History history = parseHistory(text, "history.txt");
  CHECK(history.showsList);
  CHECK(history.records.size() == 2);
  CHECK(history.of("racer-0123456789abcdef-2") == PlayRecord{true, 7500, 1183140000});
  CHECK(formatHistory(history) == text);
  std::string edited = "\xEF\xBB\xBF\r\n";
  for (const std::string_view line : split(text, '\n')) edited += std::string(line) + " \r\n\r\n";
  CHECK(parseHistory(edited, "history.txt") == history);
}

TEST_CASE("Windows that change the history at once keep each other's changes", "[library]") {
  const ScratchFolder folder;
  const DataFolder data(folder.path());
  {
    std::vector<std::jthread> windows(3);
    for (std::jthread& window : windows) {
      window = std::jthread([&] {
        for (int play = 0; play < 5; ++play) recordPlay(data, "game", 2);
      });
    }
  }
  CHECK(readHistory(data).of("game").seconds == 30);
}

TEST_CASE("A history that cannot be read is told of, and never replaced", "[library]") {
  ScratchFolder folder;
  const std::string text = GENERATE("history 2\nrating game 5\n", "history 1\nplayed game soon\n");
  const auto file = folder.write("library/history.txt", text);
  Library library((DataFolder(folder.path())));
  CHECK_THAT(library.takeProblem(), ContainsSubstring("history.txt:"));
  CHECK_THROWS(library.setFavourite(library.catalogue().games().at(0), true));
  CHECK(readFile(file) == text);
}

TEST_CASE("The library starts at the shooter, and follows what other processes do", "[library]") {
  User user;
  Library library((DataFolder(user.data())));
  Browser browser(library);
  CHECK(browser.build()->name == "Tailwind");
  browser.type("platformer");
  REQUIRE(browser.games().size() == 1);
  CHECK(browser.build()->name == "Foxglove");

  user.writeSuite("a", "MIDlet-Name: Яблоко\nMIDlet-Vendor: Acme\nMIDlet-Version: 1");
  user.writeSuite("b", "MIDlet-Name: Яблоко\nMIDlet-Vendor: Acme\nMIDlet-Version: 2");
  for (const char* version : {"1", "2"}) {
    user.candybar({"install", *version == '1' ? "a" : "b"});
    library.refresh();
    finishWork(library);
    browser.follow();
    browser.clearQuery();
    browser.type("ЯБЮ");
    browser.eraseCharacter();
    REQUIRE(browser.games().size() == 1);
    CHECK(browser.build()->version == version);
  }
  library.setFavourite(*browser.game(), true);
  user.candybar({"remove", "Яблоко", "--purge"});
  CHECK(readHistory(library.data()).records.empty());
}

TEST_CASE("A search for a build's file selects that build", "[library]") {
  User user;
  user.writeSuite("racer", "MIDlet-Name: Racer\nMIDlet-Vendor: Acme\nMIDlet-Version: 1");
  for (const std::string file : {"racer_n3410.jar", "racer_k750.jar"}) {
    user.home.write("racer/phone.lua", "return '" + file + "'");
    user.candybar({"pack", "racer", "-o", file});
    user.candybar({"install", file});
  }
  Library library((DataFolder(user.data())));
  finishWork(library);
  Browser browser(library);
  for (const std::string phone : {"n3410", "k750"}) {
    browser.clearQuery();
    browser.type("racer " + phone);
    REQUIRE(browser.games().size() == 1);
    CHECK(browser.game()->builds.size() == 2);
    CHECK(browser.build()->label() == "racer_" + phone);
  }
}

TEST_CASE("A title in an old character set is shown and found", "[library]") {
  User user;
  user.writeSuite("a", "MIDlet-Name: \xD2\xE5\xF2\xF0\xE8\xF1");
  user.candybar({"install", "a"});
  const Library library((DataFolder(user.data())));
  CHECK(library.catalogue().find(Shelf::all, "тет").at(0)->chosen->name == "Тетрис");
}

TEST_CASE("A damaged index is made anew", "[library]") {
  User user;
  user.writeSuite("a", "MIDlet-Name: Apple");
  user.candybar({"install", "a"});
  const DataFolder data(user.data());
  const std::vector<Build> builds = readIndex(data);
  REQUIRE(builds.size() == 1);
  const std::string bytes = readFile(user.data() / "cache/index");
  for (std::size_t size = 0; size < bytes.size(); size += 7) {
    user.home.write("data/candybar/cache/index", bytes.substr(0, size));
    CHECK(scanInstalled(data, readIndex(data)) == builds);
  }
}

TEST_CASE("A cover shows the game, and not its logo or a black screen", "[library]") {
  const auto cover = coverOfScript(R"(
    g:setColor(0) g:fillRect(0, 0, 240, 320)
    if pressed then art(g, 200) else g:setColor(0xFF0000) g:fillArc(70, 110, 100, 100, 0, 360) end)");
  CHECK(cover.value().pixels.at(0) == 0xFF0000C8);
}

TEST_CASE("A game that is blank, fails or loops gets no cover, and holds nothing up", "[library]") {
  CHECK_FALSE(coverOfScript(GENERATE("", "error('broken')", "while true do end")));
}

TEST_CASE("Taking a cover leaves the saves alone, and is done once", "[library]") {
  User user;
  user.home.write("game/main.lua", paintingMidlet("art(g, 100)"));
  user.candybar({"install", "game"});
  user.play("game");
  Library library((DataFolder(user.data())));
  const Build build = library.catalogue().installed().at(0);
  library.want({build.key}, build.key);
  finishWork(library);
  const Bitmap cover = library.picturesOf(build.key)->cover.value();
  CHECK(cover.size == Size{240, 320});
  CHECK(readCover(library.data(), build).value().pixels == cover.pixels);
  CHECK(detailsOf(library.data(), build).saves.at(0).records == 1);
}

TEST_CASE("An export can be installed, and its saves imported", "[library]") {
  User user;
  user.writeSuite("game", "MIDlet-Name: Game");
  user.candybar({"install", "game"});
  user.play("Game");
  const DataFolder data(user.data());
  const Build build = readIndex(data).at(0);
  const std::filesystem::path folder = exportBuild(data, build, user.home.path());
  CHECK(exportBuild(data, build, user.home.path()) != folder);
  const User other;
  other.candybar({"install", folder});
  other.candybar({"saves", "import", "Game", folder / "suite.saves"});
  CHECK(other.play("Game") == "2\t240\tnil\n");
}

}  // namespace candybar::library
