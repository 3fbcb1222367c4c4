#include <cstdlib>
#include <iostream>

#include "base/text.h"
#include "map/render.h"
#include "map_fixture.h"

namespace candybar {
namespace {

// The greatest difference in any channel, with colours multiplied by their alpha.
int worstDifference(const Bitmap& a, const Bitmap& b) {
  const auto channel = [](Argb pixel, int shift) -> int {
    const Argb alpha = pixel >> 24;
    return shift == 24 ? alpha : ((pixel >> shift & 0xFF) * alpha + 127) / 255;
  };
  int worst = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) {
    for (const int shift : {0, 8, 16, 24}) {
      worst = std::max(worst, std::abs(channel(a.pixels[i], shift) - channel(b.pixels[i], shift)));
    }
  }
  return worst;
}

void checkTiledCase(const Resources& resources, std::string_view path, std::string_view expected) {
  INFO(path);
  Heap heap;
  maps::Problems problems;
  const auto model = maps::readMap({heap, resources, std::string(path)}, problems);
  if (constexpr std::string_view prefix = "error:"; expected.starts_with(prefix)) {
    CHECK(!model);
    CHECK_THAT(problems.summary(), ContainsSubstring(std::string(expected.substr(prefix.size()))));
    return;
  }
  INFO(problems.summary());
  REQUIRE(model);
  std::string png;
  maps::renderPng(*model, [&](std::string_view bytes) { png += bytes; });
  const Bitmap ours = decodeImage(png);
  const Bitmap tileds = decodeImage(resources.read(expected).value());
  REQUIRE(ours.size == tileds.size);
  CHECK(worstDifference(ours, tileds) <= 2);
}

}  // namespace

TEST_CASE("Maps saved by Tiled look as Tiled draws them, or are refused", "[.][tiled-cases]") {
  const char* folder = std::getenv("MAP_CASES");
  if (folder == nullptr || !std::filesystem::exists(folder)) {
    std::cout << "Skipped: MAP_CASES does not name the folder of maps.\n";
    std::exit(77);
  }
  const FolderResources resources(folder);
  const std::string table = decodeTextFile(resources.read("cases.tsv").value());
  const std::vector<std::string_view> rows = split(trim(table), '\n');
  REQUIRE(rows.size() > 1);
  for (const std::string_view row : std::span(rows).subspan(1)) {
    const auto fields = split(row, '\t');
    checkTiledCase(resources, fields.at(0), fields.at(1));
  }
}

}  // namespace candybar
