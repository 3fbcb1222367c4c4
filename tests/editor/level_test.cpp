// A whole level of the shooter, from open sea to its boss.
#include "editor_fixture.h"

namespace candybar {
namespace {

std::string openSea() {
  std::string cells = "1";
  for (int i = 1; i < 20 * 60; ++i) cells += ",1";
  return fmt::format(
      R"(<map version="1.8" orientation="orthogonal" width="20" height="60" tilewidth="16" tileheight="16">
 <properties><property name="title" value="Bay"/></properties>
 <tileset firstgid="1" source="terrain.tsx"/>
 <layer id="1" name="water" width="20" height="60"><data encoding="csv">{}</data></layer>
</map>)",
      cells);
}

// Through the menus, and then straight on with the guns firing, and with bombs for the boss.
std::string pilotsKeys() {
  std::string keys = "500 tap FIRE\n1000 tap FIRE\n1500 press FIRE\n";
  for (int time = 20'550; time < 70'000; time += 700) keys += fmt::format("{} tap NUM0\n", time);
  return keys;
}

}  // namespace

TEST_CASE_METHOD(EditorFixture, "The shooter plays a level that the mouse has built to its end",
                 "[editor]") {
  for (const char* part : {"maps", "assets", "midlets"}) {
    create_directories(folder.path() / part);
    copy(sourceFolder() / part / "shooter", folder.path() / part / "shooter",
         std::filesystem::copy_options::recursive);
  }
  path = folder.write("maps/shooter/bay.tmx", openSea());
  open({"map", "edit", path});
  REQUIRE(awaitTitle("bay.tmx"));
  press("0");

  // An island with a bay, in five actions.
  clickControl({92, 100});   // Terrains.
  clickControl({100, 268});  // Grass.
  drag({{480, 560}, {530, 560}, {535, 520}, {480, 520}});
  clickControl({100, 192});  // Shallows.
  drag({{560, 540}, {510, 540}});

  // A wave from a template in three, one without in three, and the boss in two.
  clickControl({158, 100});  // Types.
  clickControl({100, 666});  // scout-column.
  clickControl({495, 330});
  clickControl({900, 549});  // Its drop, power.
  clickControl({100, 400});  // scout.
  actAndAwait([&] { drag({{470, 250}, {545, 270}}); }, {830, 573});
  clickControl({940, 573});  // vee.
  clickControl({100, 134});  // albatross.
  clickControl({507, 160});
  press("ctrl+s");
  REQUIRE(eventually([&] { return readFile(path).find("albatross") != std::string::npos; }));
  for (const char* part :
       {"templates/scout-column.tx", R"(name="count" type="int" value="4")",
        R"(propertytype="Formation" value="vee")", R"(propertytype="Drop" value="power")"}) {
    CHECK_THAT(readFile(path), ContainsSubstring(part));
  }
  const ProcessResult checked = runCandybar({"map", "check", path}, folder.path());
  CHECK(checked.err.empty());

  REQUIRE(runCandybar({"map", "render", path, "-o", "bay.png"}, folder.path()).status == 0);
  const Bitmap picture = decodeImage(readFile(folder.path() / "bay.png"));
  const auto strongestChannel = [&](Point at) {
    const Argb colour = picture.pixels.at(at.y * picture.size.width + at.x);
    const std::array channels{colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF};
    return "rgb"[std::ranges::max_element(channels) - channels.begin()];
  };
  CHECK(strongestChannel({112, 690}) == 'g');  // Grass,
  CHECK(strongestChannel({192, 672}) == 'b');  // the bay,
  CHECK(strongestChannel({192, 632}) == 'r');  // and its beach.

  const ProcessResult played = runCandybar(
      {"run", "midlets/shooter", "--headless", "--duration", "70000", "--input",
       folder.write("keys.txt", pilotsKeys()), "--property", "Candybar-Map=/maps/shooter/bay.tmx"},
      folder.path());
  CHECK(played.status == 0);
  CHECK_THAT(played.out, ContainsSubstring("Level 1: Bay\nVictory"));
}

}  // namespace candybar
