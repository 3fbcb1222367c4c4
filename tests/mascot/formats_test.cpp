#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>

#include "base/exceptions.h"
#include "base/files.h"
#include "mascot/figure.h"
#include "mascot/file_writer.h"
#include "mascot/formats/bmp.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar::mascot {
namespace {

constexpr int frame = 65536;

Triple widened(const std::array<std::int16_t, 3>& values) {
  return {values[0], values[1], values[2]};
}

TEST_CASE_METHOD(Easel, "Each version of MBAC gives the model that was written", "[mbac]") {
  const MbacFile file = sampleModel(GENERATE(2, 3, 4, 5));
  const Model model = readMbac(heap, file.bytes());
  REQUIRE(model.vertices.size() == file.vertices.size());
  for (std::size_t i = 0; i < file.vertices.size(); ++i) {
    CHECK(widened(model.vertices[i].position) == file.vertices[i]);
    if (!file.normals.empty()) CHECK(widened(model.vertices[i].normal) == file.normals[i]);
  }
  REQUIRE(model.polygons.size() == file.faces.size());
  const Model::Polygon& quad = model.polygons.back();
  CHECK(quad.cornerCount == 4);
  CHECK(quad.texture == 0);
  CHECK(quad.corners[2].vertex == 3);
  CHECK(quad.corners[3].vertex == 2);
  CHECK(Point{quad.corners[3].u, quad.corners[3].v} == Point{0, 2});
  CHECK(quad.material ==
        Material{.hasColorKey = true, .isLit = file.version >= 4, .reflects = file.version >= 4});
  REQUIRE(model.bones.size() == 2);
  CHECK(model.bones[1].parent == 0);
  CHECK(model.bones[1].rest.transform({}) == Vector3D{1, 2, 3});
}

TEST_CASE_METHOD(Easel, "Polygons get their colours, patterns and textures", "[mbac]") {
  const Model model = readMbac(heap, sampleModel(5).bytes());
  CHECK(model.patternCount == 2);
  CHECK(model.polygons[0].color == 0x0000ff);
  CHECK(model.polygons[0].material == Material{.blend = Blend::add});
  CHECK(model.polygons[0].texture == Model::Polygon::untextured);
  CHECK(model.polygons[1].pattern == 1);
  CHECK(model.polygons[2].material.isDoubleSided);
  CHECK(model.polygons[3].texture == 1);
  CHECK(model.polygons[3].pattern == 1);
}

TEST_CASE_METHOD(Easel, "A model whose parts do not fit together is refused", "[mbac]") {
  const auto [problem, damage] = GENERATE(table<std::string, void (*)(MbacFile&)>({
      {"version is 6", [](MbacFile& file) { file.version = 6; }},
      {"unknown encoding", [](MbacFile& file) { file.vertexFormat = 3; }},
      {"over 16 textures", [](MbacFile& file) { file.textureCount = 17; }},
      {"over 33 patterns", [](MbacFile& file) { file.patternCount = 34; }},
      {"over 256 colours", [](MbacFile& file) { file.palette.resize(257); }},
      {"in no pattern", [](MbacFile& file) { file.patternCount = 1; }},
      {"vertex that does not", [](MbacFile& file) { file.faces[0].vertices[1] = 9; }},
      {"colour that does not", [](MbacFile& file) { file.faces[2].color = 4; }},
      {"after its parent", [](MbacFile& file) { file.bones[1].parent = 1; }},
      {"after its parent", [](MbacFile& file) { file.bones[1].parent = -2; }},
      {"share out", [](MbacFile& file) { ++file.bones[0].vertexCount; }},
  }));
  MbacFile file = sampleModel(5);
  damage(file);
  CHECK_THROWS_WITH(Figure::create(heap, file.bytes()), ContainsSubstring(problem));
  CHECK(heap.used() == 0);
}

TEST_CASE_METHOD(Easel, "A file that is cut short anywhere is refused", "[formats]") {
  const auto checkCuts = [](const std::string& bytes, std::size_t spare, const auto& read) {
    for (std::size_t length = 0; length < bytes.size() - spare; ++length) {
      REQUIRE_THROWS_AS(read(bytes.substr(0, length)), RuntimeException);
    }
  };
  checkCuts(sampleModel(5).bytes(), 20, [&](const auto& cut) { readMbac(heap, cut); });
  checkCuts(sampleAnimations(5).bytes(), 20, [&](const auto& cut) { readMtra(heap, cut); });
  checkCuts(BmpFile{{"0123", "3210"}}.bytes(), 0, [](const auto& cut) { readBmp(cut); });
}

TEST_CASE_METHOD(Easel, "Each kind of motion moves its bone", "[mtra]") {
  const auto table = ActionTable::create(heap, sampleAnimations(GENERATE(2, 3, 4, 5)).bytes());
  CHECK(table->getNumActions() == 4);
  CHECK(table->getNumFrames(0) == 10 * frame);
  CHECK_THROWS_AS(table->getNumFrames(4), IllegalArgumentException);
  const auto moved = [&](int action, int bone, int at, const Vector3D& point) {
    std::array<AffineTrans, 3> motions;
    table->sampleMotions(action, at, motions);
    return motions[bone].transform(point);
  };
  // It is scaled, rolled, pointed and then shifted.
  CHECK(moved(0, 0, 10 * frame, {100, 0, 100}) == Vector3D{10, -220, -20});
  CHECK(moved(0, 1, 0, {100, 0, 0}) == Vector3D{72, 73, 3});
  CHECK(moved(1, 0, 5 * frame, {100, 0, 0}) == Vector3D{71, 0, -71});
  CHECK(moved(1, 1, 5 * frame, {0, 0, 100}) == Vector3D{0, 100, 0});
  CHECK(moved(1, 1, 5 * frame / 2, {0, 0, 100}) == Vector3D{0, 71, 71});
  CHECK(moved(2, 0, 5 * frame, {}) == Vector3D{5, -10, 15});
  CHECK(moved(3, 0, 0, {1, 0, 0}) == Vector3D{5, 7, 7});
  CHECK(moved(3, 1, 0, {1, 2, 3}) == Vector3D{1, 2, 3});

  INFO("A frame stops at the ends, and a bone that the action lacks stays at rest");
  CHECK(moved(2, 0, intMin, {}) == Vector3D{});
  CHECK(moved(2, 0, intMax, {}) == Vector3D{10, -20, 30});
  CHECK(moved(0, 2, frame, {1, 2, 3}) == Vector3D{1, 2, 3});
}

TEST_CASE_METHOD(Easel, "A posture passes down the bones, and chooses patterns", "[mtra]") {
  const auto figure = Figure::create(heap, sampleModel(5).bytes());
  const auto table = ActionTable::create(heap, sampleAnimations(5).bytes());
  CHECK(figure->posture()[1].transform({}) == Vector3D{1, 2, 3});
  figure->setPosture(*table, 3, 0);
  CHECK(figure->posture()[1].transform({}) == Vector3D{3, 7, 10});

  figure->setPosture(*table, 0, 4 * frame - 1);
  CHECK_FALSE(figure->shows(1));
  figure->setPosture(*table, 0, 4 * frame);
  CHECK(figure->shows(1));
  figure->setPosture(*table, 1, 0);
  CHECK(figure->shows(1));
  CHECK_THROWS_AS(figure->setPosture(*table, -1, 0), IllegalArgumentException);
}

TEST_CASE("Each layout of a BMP gives the same texels, with entry 0 as the key", "[bmp]") {
  const BmpFile file{.rows = {"011", "100"},
                     .palette = {0x123456, 0x123456},
                     .pixelBits = GENERATE(1, 4, 8),
                     .headerBytes = GENERATE(12, 40, 108)};
  const std::vector<Argb> texels{0x123456, 0xff123456, 0xff123456, 0xff123456, 0x123456, 0x123456};
  CHECK(readBmp(file.bytes()).size == Size{3, 2});
  CHECK(readBmp(file.bytes()).pixels == texels);
}

TEST_CASE("A BMP may run from the top, and its offset may point into its palette", "[bmp]") {
  const std::vector<Argb> texels{0xffff0000, 0xff00ff00};
  std::string bytes = BmpFile{.rows = {"1", "2"}, .isTopDown = true}.bytes();
  CHECK(readBmp(bytes).pixels == texels);
  bytes[10] = 54;
  CHECK(readBmp(bytes).pixels == texels);
}

TEST_CASE("A BMP that is too large or has no palette is refused", "[bmp]") {
  CHECK_THROWS_WITH(readBmp(BmpFile{{std::string(1025, '1')}}.bytes()),
                    ContainsSubstring("1025x1"));
  std::string bytes = BmpFile{{"1"}}.bytes();
  bytes[28] = 24;
  CHECK_THROWS_WITH(readBmp(bytes), ContainsSubstring("palette"));
}

TEST_CASE_METHOD(Easel, "What is disposed of gives its memory back", "[formats]") {
  const auto figure = Figure::createBlank(heap);
  const std::size_t blankBytes = heap.used();
  const auto full = Figure::create(heap, sampleModel(5).bytes());
  const auto table = ActionTable::create(heap, sampleAnimations(5).bytes());
  const auto texture = Texture::create(heap, BmpFile{{"12"}}.bytes(), true);
  CHECK(heap.used() > 4 * blankBytes);
  full->dispose();
  table->dispose();
  texture->dispose();
  CHECK(heap.used() == 4 * blankBytes);
}

// CANDYBAR_INPUTS=tests/fuzz/inputs build/tests/mascot/mascot_tests '[save-seeds]'
TEST_CASE("Saves the fuzzer's seeds", "[.save-seeds]") {
  const char* inputs = std::getenv("CANDYBAR_INPUTS");
  REQUIRE(inputs != nullptr);
  const std::filesystem::path folder(inputs);
  for (const int version : {3, 4, 5}) {
    writeFile(folder / fmt::format("mbac/seed-{}.mbac", version), sampleModel(version).bytes());
  }
  for (const int version : {4, 5}) {
    writeFile(folder / fmt::format("mtra/seed-{}.mtra", version),
              sampleAnimations(version).bytes());
  }
  writeFile(folder / "mbac/seed.bmp", BmpFile{{"12", "03"}}.bytes());
  writeFile(folder / "mbac/seed-os2.bmp",
            BmpFile{.rows = {"123", "034"}, .pixelBits = 4, .headerBytes = 12}.bytes());
}

}  // namespace
}  // namespace candybar::mascot
