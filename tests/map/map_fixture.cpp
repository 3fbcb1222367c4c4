#include "map_fixture.h"

#include "map/render.h"

namespace candybar {

std::string placesPng(Size size) {
  std::vector<Argb> pixels(size.area());
  for (int i = 0; i < size.area(); ++i) pixels[i] = pixelAt(i % size.width, i / size.width);
  return encodePng(size, pixels);
}

Cells cellsOf(const TiledLayer& layer) {
  Cells cells;
  for (int y = 0; y < layer.getRows(); ++y) {
    for (int x = 0; x < layer.getColumns(); ++x) cells.push_back(layer.getCell({x, y}));
  }
  return cells;
}

std::string tmx(Size grid, std::string_view body, std::string_view attributes) {
  return fmt::format("<map width='{}' height='{}' tilewidth='4' tileheight='4' {}>\n{}</map>",
                     grid.width, grid.height, attributes, body);
}

std::string csvLayer(std::string_view name, std::string_view gids, std::string_view attributes) {
  return fmt::format("<layer name='{}' {}><data encoding='csv'>{}</data></layer>\n", name,
                     attributes, gids);
}

std::string tilesetWith(std::string_view children) {
  return fmt::format(
      "<tileset firstgid='1' name='tiles' tilewidth='4' tileheight='4'>"
      "<image source='tiles.png'/>{}</tileset>\n",
      children);
}

MapFixture::MapFixture() {
  folder.write("tiles.png", placesPng({12, 8}));
}

Ref<Map> MapFixture::load(std::string_view text) {
  folder.write("map", text);
  return Map::load(heap, resources, "/map", [this] { return now; });
}

Bitmap MapFixture::render(std::string_view text) {
  maps::Problems problems;
  const auto model = maps::readMap({heap, resources, "/map", std::string(text)}, problems);
  INFO(problems.summary());
  REQUIRE(model);
  std::string png;
  maps::renderPng(*model, [&](std::string_view bytes) { png += bytes; });
  return decodeImage(png);
}

std::string MapFixture::problemsOf(std::string_view text,
                                   const std::optional<maps::GridOptions>& grid) {
  maps::Problems problems;
  const maps::Origin origin{heap, resources, "/map", std::string(text)};
  const auto model =
      grid ? maps::readGrid(origin, *grid, problems) : maps::readMap(origin, problems);
  if (model) maps::bake(*model, maps::Layout(*model), {}, problems);

  std::string report;
  for (auto [severity, diagnostic] : problems.list()) {
    diagnostic.file = std::filesystem::path(diagnostic.file).filename();
    if (severity == maps::Severity::warning) diagnostic.message.insert(0, "warning: ");
    report += diagnostic.toString() + "\n";
  }
  return report;
}

}  // namespace candybar
