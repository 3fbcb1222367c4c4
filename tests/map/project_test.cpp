// What a Tiled project gives the editor and `map check`.
#include "base/files.h"
#include "edit_fixture.h"
#include "map_edit/empty_level.h"
#include "map_edit/object_types.h"
#include "map_edit/property_edits.h"
#include "support/process.h"

namespace candybar {

TEST_CASE("The bundled levels agree with their projects", "[project]") {
  const std::string game = GENERATE("shooter", "platformer");
  std::vector<std::string> arguments{"map", "check"};
  for (const auto& entry : std::filesystem::directory_iterator(sourceFolder() / "maps" / game)) {
    if (hasExtension(entry, ".tmx")) arguments.push_back(entry.path());
  }
  const ProcessResult result = runCandybar(arguments, sourceFolder());
  CHECK(result.status == 0);
  CHECK(result.err.empty());

  const auto file = openMap(arguments.back());
  const maps::ObjectTypes types(file->document(), FolderResources("/"));
  CHECK(types.failures().empty());
  CHECK(types.list().size() == (game == "shooter" ? 20 : 10));
  for (const maps::ObjectType& type : types.list()) CHECK(types.spriteOf(type.object).exists());
}

TEST_CASE("A wave shows its formation, and a new one is filled", "[project]") {
  const auto file = openMap(sourceFolder() / "maps/shooter/level1.tmx");
  const maps::ObjectTypes types(file->document(), FolderResources("/"));
  CHECK(types.repeatOf("condor") == nullptr);
  const maps::Repeat& repeat = *types.repeatOf("scout");
  const auto vee = std::ranges::find(types.list(), "scout-vee", &maps::ObjectType::label);
  using Places = std::vector<maps::Vector>;
  CHECK(repeat.placesIn(vee->object) == Places{{0, 0}, {40, 12}, {80, 24}, {120, 12}, {160, 0}});

  const auto filled = [&](maps::Vector size) {
    maps::MapObject wave{.type = "scout", .size = size};
    repeat.fill(wave);
    return repeat.placesIn(wave);
  };
  CHECK(filled({80, 16}) == Places{{0, 16}, {40, 16}, {80, 16}});
  CHECK(filled({16, 80}) == Places{{8, 80}, {8, 40}, {8, 0}});
  CHECK(filled({16, 16}) == Places{{8, 16}});
  CHECK(filled({1e6, 16}).size() == 100);
}

TEST_CASE("A type knows its layer in a level that has no objects yet", "[project]") {
  const auto file = openMap(sourceFolder() / "maps/shooter/level1.tmx");
  maps::Document& level = file->document();
  maps::emptyLevel(level, "new", std::nullopt);
  const maps::ObjectTypes types(level, FolderResources("/"));
  for (const auto& [type, name] : {std::pair("scout", "waves"), {"turret", "guns"}}) {
    const maps::Tile sprite = types.spriteOf({.type = type});
    CHECK(level.layer(maps::layerForType(level.map(), type, 0, sprite))->name == name);
  }
}

TEST_CASE("map check names what the project does not have", "[project]") {
  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
      {R"(type="scout")", R"(type="scuot")",
       R"(object 1: the project has no type "scuot"; did you mean "scout"?)"},
      {R"(name="count")", R"(name="speed")",
       R"(the type "scout" has no property "speed"; it has "count", "drop")"},
      {R"(value="column")", R"(value="ring")",
       R"("formation" is "ring", which the enum "Formation" lacks)"},
      {R"(name="count" type="int")", R"(name="count")",
       "is of the type string, but the project says int"},
  }));
  const ScratchFolder folder;
  const auto path = copyLevels(folder, "shooter");
  std::string text = readFile(path);
  writeFile(path, text.replace(text.find(from), from.size(), to));
  const ProcessResult result = runCandybar({"map", "check", path}, folder.path());
  CHECK_THAT(result.err, ContainsSubstring(message));
  CHECK_THAT(result.out, ContainsSubstring("ok, 1 warning\n"));
}

TEST_CASE("An enum's values are read from each way that Tiled stores them", "[project]") {
  maps::CustomEnum choices{{"a", "b, or c", "d"}};
  CHECK(choices.placesOf("b, or c") == std::set{1});
  CHECK(!choices.placesOf("e"));
  choices.isFlags = true;
  CHECK(choices.placesOf("a,d") == std::set{0, 2});
  CHECK(choices.textOf({0, 2}) == "a,d");
  choices.isNumber = true;
  CHECK(choices.placesOf("5") == std::set{0, 2});
  CHECK(choices.textOf({1, 2}) == "6");
  CHECK(!choices.placesOf("8"));
  choices.isFlags = false;
  CHECK(choices.placesOf("2") == std::set{2});
  CHECK(!choices.placesOf("3"));
}

TEST_CASE("A placed template is saved as an instance, with only what differs", "[project]") {
  ScratchFolder folder;
  const auto path = copyLevels(folder, "shooter");
  folder.write("maps/shooter/broken.tx", "<template>");
  const auto file = openMap(path);
  maps::Document& document = file->document();
  const maps::ObjectTypes types(document, FolderResources("/"));
  REQUIRE(types.failures().size() == 1);
  CHECK_THAT(types.failures().front(), ContainsSubstring("broken.tx:1"));

  maps::MapObject object =
      std::ranges::find(types.list(), "scout-vee", &maps::ObjectType::label)->object;
  object.position = {8, 16};
  object.size.x = 100;
  document.addObject(layerNamed(document, "waves"), object);
  file->save();
  CHECK_THAT(
      readFile(path),
      ContainsSubstring(
          R"(<object id="25" template="templates/scout-vee.tx" x="8" y="16" width="100" height="24"/>)"));
  CHECK(describeDocument(openMap(path)->document()) == describeDocument(document));
}

TEST_CASE("An edit of one owner's properties is repeated in another's", "[project]") {
  const auto number = [](const char* name, const char* text) {
    return *maps::makeProperty(name, "int", text);
  };
  const maps::Properties before{number("a", "1"), number("b", "2")};
  maps::Properties other{number("b", "7"), number("c", "8")};
  maps::repeatEdit(other, before, {number("a", "5"), number("b", "2")}, "/map");
  CHECK(other == maps::Properties{number("b", "7"), number("c", "8"), number("a", "5")});
  maps::repeatEdit(other, before, {number("a", "1"), number("c", "2")}, "/map");
  CHECK(other == maps::Properties{number("b", "7"), number("c", "8"), number("a", "5")});
  maps::repeatEdit(other, before, {number("a", "1"), number("d", "2")}, "/map");
  CHECK(other.front() == number("d", "7"));
  maps::repeatEdit(other, before, {number("b", "2")}, "/map");
  CHECK(other == maps::Properties{number("d", "7"), number("c", "8")});
}

}  // namespace candybar
