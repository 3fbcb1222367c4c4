#include "map_fixture.h"

namespace candybar {
namespace {

using maps::Properties;
using maps::Vector;

constexpr std::string_view thingsTmx = R"(<map width="1" height="1" tilewidth="4" tileheight="4">
 <properties>
  <property name="title" value="Caf&#233; &amp; 地図"/>
  <property name="intro">one
two</property>
  <property name="lives" type="int" value="-3"/>
  <property name="gravity" type="float" value="1e-05"/>
  <property name="dark" type="bool" value="true"/>
  <property name="sky" type="color" value="#80102030"/>
  <property name="tune" type="file" value="music/../tune.mid"/>
  <property name="boss" type="object" value="2"/>
  <property name="stats" type="class"><properties><property name="hp" type="int" value="7"/></properties></property>
  <property name="waves" type="list"><item type="int" value="4"/><item value="boss"/></property>
 </properties>
 <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="tiles.png"/></tileset>
 <group name="all" offsetx="100">
  <objectgroup name="things" offsety="10">
   <properties><property name="depth" type="int" value="2"/></properties>
   <object id="1" name="start" type="spawn" x="8.5" y="8"><point/></object>
   <object id="2" class="boss" gid="2147483651" x="16" y="32" width="8" height="6" visible="0"/>
   <object id="3" x="4" y="4" rotation="30"><polygon points="0,0 20.5,-3"/></object>
   <object id="4" width="9" height="5"><text>Hello</text></object>
  </objectgroup>
 </group>
</map>)";

constexpr std::string_view thingsJson =
    R"({"layers": [{"offsetx": 100, "name": "all", "type": "group", "layers": [
  {"name": "things", "offsety": 10, "type": "objectgroup",
   "properties": [{"name": "depth", "type": "int", "value": 2}], "objects": [
   {"id": 1, "name": "start", "type": "spawn", "x": 8.5, "y": 8, "point": true},
   {"id": 2, "class": "boss", "gid": 2147483651, "x": 16, "y": 32, "width": 8, "height": 6, "visible": false},
   {"id": 3, "x": 4, "y": 4, "rotation": 30, "polygon": [{"x": 0, "y": 0}, {"x": 20.5, "y": -3}]},
   {"id": 4, "width": 9, "height": 5, "ellipse": false, "text": {"text": "Hello"}}]}]}],
 "properties": [
  {"name": "title", "type": "string", "value": "Caf\u00e9 & 地図"},
  {"name": "intro", "value": "one\ntwo"},
  {"name": "lives", "type": "int", "value": -3},
  {"name": "gravity", "type": "float", "value": 1e-05},
  {"value": true, "name": "dark", "type": "bool"},
  {"name": "sky", "type": "color", "value": "#80102030"},
  {"name": "tune", "type": "file", "value": "music/../tune.mid"},
  {"name": "boss", "type": "object", "value": 2},
  {"name": "stats", "type": "class", "value": {"hp": 7}},
  {"name": "waves", "type": "list", "value": [{"type": "int", "value": 4}, {"type": "string", "value": "boss"}]}],
 "tilesets": [{"firstgid": 1, "tilewidth": 4, "tileheight": 4, "image": "tiles.png"}],
 "width": 1, "height": 1, "tilewidth": 4, "tileheight": 4})";

}  // namespace

TEST_CASE_METHOD(MapFixture, "Properties keep their types in both formats", "[map]") {
  const auto map = load(GENERATE(thingsTmx, thingsJson));
  const Properties& properties = map->getProperties();
  CHECK(valueOf<std::string>(properties, "title") == "Café & 地図");
  CHECK(valueOf<std::string>(properties, "intro") == "one\ntwo");
  CHECK(valueOf<std::int64_t>(properties, "lives") == -3);
  CHECK(valueOf<double>(properties, "gravity") == 1e-05);
  CHECK(valueOf<bool>(properties, "dark"));
  CHECK(valueOf<std::int64_t>(properties, "sky") == 0x80102030);
  CHECK(valueOf<std::string>(properties, "tune") == "/tune.mid");
  CHECK(valueOf<std::int64_t>(properties, "boss") == 2);
  CHECK(valueOf<std::int64_t>(valueOf<Properties>(properties, "stats"), "hp") == 7);
  CHECK(std::get<std::string>(valueOf<Properties>(properties, "waves").at(1).value) == "boss");
  CHECK(valueOf<std::int64_t>(map->getLayerProperties("things"), "depth") == 2);
}

TEST_CASE_METHOD(MapFixture, "Objects lie where Tiled draws them in both formats", "[map]") {
  const auto map = load(GENERATE(thingsTmx, thingsJson));
  const auto objects = map->getObjects(GENERATE("things", "all"));
  REQUIRE(objects.size() == 4);

  CHECK(objects[0].object->name == "start");
  CHECK(objects[0].object->type == "spawn");
  CHECK(objects[0].object->shape == maps::Shape::point);
  CHECK(objects[0].topLeft == Vector{108.5, 18});

  CHECK(objects[1].object->type == "boss");
  CHECK(objects[1].object->tile.id == 2);
  CHECK(objects[1].object->tile.flips == maps::flippedLeftRight);
  CHECK(objects[1].topLeft == Vector{116, 36});
  CHECK(!objects[1].visible);

  CHECK(objects[2].object->rotation == 30);
  CHECK(objects[2].object->points == std::vector<Vector>{{0, 0}, {20.5, -3}});
  CHECK(objects[3].object->text == "Hello");
  CHECK(objects[3].object->size == Vector{9, 5});
  CHECK_THROWS_WITH(map->getObjects("thing"), ContainsSubstring(R"(it has "all", "things")"));
}

TEST_CASE_METHOD(MapFixture, "A tile object hangs from its tileset's anchor, and turns about it",
                 "[map]") {
  const auto [alignment, rotation, expected] = GENERATE(table<std::string, int, Vector>({
      {"unspecified", 0, {20, 26}},
      {"topleft", 0, {20, 30}},
      {"center", 0, {16, 28}},
      {"bottomright", 0, {12, 26}},
      {"bottomleft", 90, {24, 30}},
  }));
  const auto map = load(
      tmx({1, 1},
          fmt::format(
              "<tileset firstgid='1' tilewidth='4' tileheight='4' objectalignment='{}'>"
              "<image source='tiles.png'/></tileset>"
              "<objectgroup><object gid='1' x='20' y='30' width='8' rotation='{}'/></objectgroup>",
              alignment, rotation)));
  CHECK(map->getObjects({}).at(0).topLeft == expected);
}

TEST_CASE_METHOD(MapFixture, "An object overrides its template, which overrides its tile",
                 "[map]") {
  folder.write("sets/items.tsj",
               R"({"name": "items", "tilewidth": 4, "tileheight": 4, "image": "../tiles.png",
    "tiles": [{"id": 3, "type": "pickup", "properties": [
      {"name": "value", "type": "int", "value": 1}, {"name": "shiny", "type": "bool", "value": true}]}]})");
  folder.write("sets/coin.tx", R"(<template><tileset firstgid="1" source="items.tsj"/>
    <object name="coin" gid="4" width="16" height="16"><properties>
     <property name="value" type="int" value="10"/><property name="sound" type="file" value="ding.wav"/>
    </properties></object></template>)");
  const auto map = load(tmx({1, 1}, tilesetWith() + R"(<objectgroup>
    <object id="1" template="sets/coin.tx" x="5" y="20"/>
    <object id="2" template="sets\coin.tx" name="big" height="32">
     <properties><property name="value" type="int" value="50"/></properties></object></objectgroup>)"));

  const auto objects = map->getObjects({});
  const maps::MapObject& plain = *objects.at(0).object;
  CHECK(plain.name == "coin");
  CHECK(plain.type == "pickup");
  CHECK(plain.tile.tileset->name == "items");
  CHECK(objects[0].topLeft == Vector{5, 4});
  CHECK(valueOf<std::int64_t>(plain.properties, "value") == 10);
  CHECK(valueOf<std::string>(plain.properties, "sound") == "/sets/ding.wav");

  const maps::MapObject& big = *objects.at(1).object;
  CHECK(big.name == "big");
  CHECK(big.size == Vector{16, 32});
  CHECK(valueOf<std::int64_t>(big.properties, "value") == 50);
  CHECK(valueOf<bool>(big.properties, "shiny"));
  CHECK(big.properties.size() == 3);
}

TEST_CASE_METHOD(MapFixture, "JSON from before Tiled 1.2 keeps its properties", "[map]") {
  const auto map =
      load(R"({"width": 1, "height": 1, "tilewidth": 4, "tileheight": 4, "properties": {"lives": 3},
    "tilesets": [{"firstgid": 1, "tilewidth": 4, "tileheight": 4, "image": "tiles.png",
                  "tileproperties": {"1": {"solid": true}}, "tiles": {"1": {"type": "wall"}}}],
    "layers": [{"type": "tilelayer", "data": [2.0]}]})");
  CHECK(valueOf<std::int64_t>(map->getProperties(), "lives") == 3);
  const maps::TileDetails& tile = map->getTile(*map->getLayer({}), {0, 0})->details();
  CHECK(tile.type == "wall");
  CHECK(valueOf<bool>(tile.properties, "solid"));
}

}  // namespace candybar
