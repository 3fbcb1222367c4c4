#include <zlib.h>

#include <random>

#include "base/exceptions.h"
#include "base/limits.h"
#include "map_fixture.h"

namespace candybar {
namespace {

std::string zlibBase64(const std::string& bytes) {
  std::vector<Bytef> packed(compressBound(bytes.size()) + 2);
  uLongf size = packed.size();
  compress(packed.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t i = 0; i < size; i += 3) {
    const int group = packed[i] << 16 | packed[i + 1] << 8 | packed[i + 2];
    for (const int shift : {18, 12, 6, 0}) text += digits[group >> shift & 63];
  }
  return text;
}

std::string zlibLayer(const std::string& bytes) {
  return "<layer name='a'><data encoding='base64' compression='zlib'>" + zlibBase64(bytes) +
         "</data></layer>";
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace

TEST_CASE_METHOD(MapFixture, "Every problem of a TMX map is given with its line", "[map]") {
  const std::string text = tmx(
      {2, 2}, tilesetWith() +
                  "<tileset firstgid='50' tilewidth='4' tileheight='4'><image "
                  "source='gone.png'/></tileset>\n" +
                  csvLayer("a", "\n1,50,\n9,9\n") + csvLayer("b", "\n1,\n1,x\n", "opacity='half'") +
                  "<objectgroup><object id='3' gid='8' template='lost.tx'/></objectgroup>");
  CHECK(problemsOf(text) == R"(map:3: the image "gone.png" is missing
map:6: layer "a", column 0, row 1: tile 9 is out of range: tileset "tiles" has tiles 1 to 6
map:8: opacity is "half", but must be a number from -16777216 to 16777216
map:10: layer "b": "x" is not a tile number
map:9: layer "b": ragged row: row 0 has 1 cell instead of 2
map:12: the template "lost.tx" is missing
map:12: object 3: tile 8 is out of range: tileset "tiles" has tiles 1 to 6
)");
}

TEST_CASE_METHOD(MapFixture, "Problems in JSON have lines too, in the file that has them",
                 "[map]") {
  folder.write("set.tsj", "{\"tilewidth\": 4,\n\"tileheight\": 0\n,\"image\": \"tiles.png\"}");
  CHECK(problemsOf(R"({"width": 1, "height": 2, "tilewidth": 4, "tileheight": 4,
    "tilesets": [{"firstgid": 5, "source": "set.tsj"}],
    "layers": [{"type": "tilelayer", "name": "a", "data": [5,
      1]}]})") == R"(set.tsj:2: tileheight is "0", but must be a whole number from 1 to 8192
map:4: layer "a", column 0, row 1: tile 1 belongs to no tileset
)");
}

TEST_CASE_METHOD(MapFixture, "A file that is no usable map is refused with the cause", "[map]") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {" \n", "map: the file is empty"},
      {"<map>\n<layer>\n</map>\n\n<!-- -->", "map:3: not valid XML"},
      {"{\n\"width\": ,}", "map:2: not valid JSON: unexpected ','"},
      {"<tileset/>", "not a Tiled map: it holds a \"tileset\""},
      {R"({"layers": [{"name": "a", "type": "tiles"}]})", "layer \"a\" has the type \"tiles\""},
      {"1,2\n3,4", "this is a plain grid"},
      {"<map orientation='staggered'/>", "the map is \"staggered\""},
      {"<map width='1' height='1'/>", "the map has no tilewidth"},
      {tmx({1, 1}, "<tileset firstgid='1' source='../up.tsx'/>"),
       "\"../up.tsx\" is outside the suite"},
      {tmx({1, 1}, "<layer><data encoding='base64'>!</data></layer>"), "not valid base64"},
      {tmx({2, 1}, zlibLayer(std::string(4, '\0'))), "it has 1 cell, but 2x1 needs 2"},
  }));
  CHECK_THAT(problemsOf(text), ContainsSubstring(expected));
}

TEST_CASE_METHOD(MapFixture, "A game gets an IOException with the file, line and cause", "[map]") {
  const std::string text = tmx({1, 1}, tilesetWith() + csvLayer("a", "7"));
  CHECK_THROWS_AS(load(text), IOException);
  CHECK_THROWS_WITH(load(text), ContainsSubstring("map:3: layer \"a\", column 0, row 0: tile 7"));
  CHECK_THROWS_WITH(Map::load(heap, resources, "/none.tmx", {}), "/none.tmx: no such file");
  CHECK(heap.used() == 0);
}

TEST_CASE_METHOD(MapFixture, "A map past a limit is refused", "[map]") {
  const auto refusal = [&](const std::string& text, const std::string& expected) {
    CHECK_THAT(problemsOf(text), ContainsSubstring(expected));
    CHECK(heap.used() == 0);
  };
  refusal(tmx({100'000, 100'000}, ""), "100000x100000 cells, more than the limit");
  refusal(tmx({1, 1}, zlibLayer(std::string(1 << 22, '\0'))), "holds more than its 1 cells");
  refusal(tmx({1, 1}, repeated("<group>", 5000) + repeated("</group>", 5000)), "nested deeper");
  refusal("{\"layers\":" + repeated("[", 5000), "nested deeper");
  refusal(tmx({1, 1}, repeated("<group/>", limits::mapLayers + 1)), "limit of 1000 layers");
  refusal(tmx({1, 1},
              tilesetWith() + csvLayer("a",
                                       "<chunk x='-99999' width='1' height='1'>1</chunk>"
                                       "<chunk y='99999' width='1' height='1'>1</chunk>"),
              "infinite='1'"),
          "cells, more than the limit");

  refusal(tmx({1, 1}, "<objectgroup>" + repeated("<object x='?'/>", 999) + "</objectgroup>"),
          "reading stopped after 250 errors");

  folder.write("loop.tx", "<template><object template='loop.tx'/></template>");
  refusal(tmx({1, 1}, "<objectgroup><object template='loop.tx'/></objectgroup>"),
          "loop.tx:1: a template cannot be made from a template");
}

TEST_CASE_METHOD(MapFixture, "What a template repeats is charged for each object", "[map]") {
  folder.write("big.tx", "<template><object name='" + std::string(100'000, 'x') + "'/></template>");
  heap.charge(heap.limit() - limits::mebibyte);
  const std::string objects = repeated("<object template='big.tx'/>", 20);
  CHECK_THAT(problemsOf(tmx({1, 1}, "<objectgroup>" + objects + "</objectgroup>")),
             ContainsSubstring("memory limit of 256 MiB"));
  heap.refund(heap.used());
}

TEST_CASE_METHOD(MapFixture, "A damaged map is read or refused, and leaves nothing behind",
                 "[map]") {
  const std::string whole = tmx(
      {2, 2}, tilesetWith("<tileoffset x='3' y='1'/><tile id='1'><animation>"
                          "<frame tileid='2' duration='9'/></animation></tile>") +
                  csvLayer("a", "1,2,536870915,0", "offsetx='2' width='2'") +
                  "<objectgroup><object gid='2'><polygon points='0,1'/></object></objectgroup>");
  std::mt19937 random(7);
  int refused = 0;
  constexpr int trials = 400;
  for (int trial = 0; trial < trials; ++trial) {
    std::string text = whole;
    text[text.find_first_of("0123456789'", random() % text.rfind('\''))] = "0159-.<"[random() % 7];
    refused += problemsOf(text).empty() ? 0 : 1;
    REQUIRE(heap.used() == 0);
  }
  CHECK(refused > 0);
  CHECK(refused < trials);
}

}  // namespace candybar
