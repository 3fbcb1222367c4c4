// Which pixels a primitive covers.

#include <numbers>

#include "stage.h"
#include "support/catch.h"

namespace candybar::raster {
namespace {

// Each pixel's blue counts how often it was drawn.
constexpr Argb once = black + 1;
const DrawState counting{.depthTest = false, .blending = Blending::add};

bool isDrawnOnce(const Sheet& sheet) {
  return std::ranges::all_of(sheet.pixels, [](Argb pixel) { return pixel == once; });
}

// Two triangles for each cell of a grid, in either direction.
std::vector<Vertex> tessellate(Dice& dice, const std::vector<Vertex>& grid, int side) {
  std::vector<Vertex> corners;
  for (int row = 0; row + 1 < side; ++row) {
    for (int column = 0; column + 1 < side; ++column) {
      const int a = row * side + column;
      const int c = a + side;
      const auto cell = dice.oneIn(2) ? std::array{a, a + 1, c, a + 1, c, c + 1}
                                      : std::array{a, c, c + 1, c + 1, a, a + 1};
      for (const int index : cell) corners.push_back(grid[index]);
    }
  }
  return corners;
}

TEST_CASE("A pixel on an edge belongs to the triangle to its right, or below it") {
  Stage stage({6, 6});
  const Vertex topLeft{0.5F, 0.5F};
  const Vertex bottomRight{4.5F, 4.5F};
  stage.draw({.flatShading = true}, {topLeft,
                                     bottomRight,
                                     {4.5F, 0.5F, 0, 1, red},  //
                                     topLeft,
                                     bottomRight,
                                     {0.5F, 4.5F, 0, 1, blue}});
  CHECK(stage.picture() == Picture{"rrrrkk", "brrrkk", "bbrrkk", "bbbrkk", "kkkkkk", "kkkkkk"});
}

TEST_CASE("Triangles that share edges leave no gap and draw no pixel twice") {
  Dice dice;
  for (int trial = 0; trial < 60; ++trial) {
    constexpr int side = 9;
    Stage stage(dice.size(5, 50), dice.between(1, 3), *dice.anyOf(supportedKernels()));
    const float cell = dice.anyOf(std::array{9, 12, 40, 3000});
    // Corners on half pixels put many centres exactly on edges.
    const bool isSnapped = dice.oneIn(2);
    const auto place = [&](int line) {
      const float at = 25 + cell * (line - side / 2.0F + 0.5F + anyFloat(dice, -0.2F, 0.2F));
      return isSnapped ? std::round(2 * at) / 2 : at;
    };
    std::vector<Vertex> grid(side * side);
    for (int i = 0; i < side * side; ++i) grid[i] = {place(i % side), place(i / side), 0, 1, once};
    stage.draw(counting, tessellate(dice, grid, side));
    CAPTURE(trial);
    CHECK(isDrawnOnce(stage));
    CHECK(isDrawnOnce(stage.sharp));
  }
}

TEST_CASE("A fan of slivers covers each pixel once") {
  Dice dice;
  for (int trial = 0; trial < 30; ++trial) {
    Stage stage({61, 47});
    const Vertex hub{dice.between(0, 120) / 2.0F, dice.between(0, 90) / 2.0F, 0, 1, once};
    const float radius = dice.anyOf(std::array{200.0F, 1400.0F, 1e5F});
    const int count = dice.between(4, 300);
    const auto rim = [&](int i) {
      const double angle = 2 * std::numbers::pi * (i % count) / count;
      return Vertex{static_cast<float>(hub.x + radius * cosine(angle)),
                    static_cast<float>(hub.y + radius * sine(angle)), 0, 1, once};
    };
    std::vector<Vertex> corners;
    for (int i = 0; i < count; ++i) corners.insert(corners.end(), {hub, rim(i), rim(i + 1)});
    stage.draw(counting, corners);
    CAPTURE(trial);
    CHECK(isDrawnOnce(stage));
  }
}

TEST_CASE("A floor that the near and far planes cut has no cracks") {
  Dice dice;
  for (int trial = 0; trial < 30; ++trial) {
    constexpr int side = 8;
    Stage stage({48, 64});
    stage.target.viewport = Rect::of(stage.size);
    // The eye is 1 above the floor, and sees from 2 to 8 ahead: rows 48 up to 36.
    std::vector<Vertex> grid;
    for (int i = 0; i < side * side; ++i) {
      const int row = i / side;
      const float x = 5 * (i % side - 3.5F + anyFloat(dice, -0.2F, 0.2F));
      const float ahead = 5 * (row - 3 + anyFloat(dice, -0.2F, 0.2F));
      grid.push_back({x, -1, (10 * ahead - 32) / 6, ahead, once});
    }
    stage.draw(counting, tessellate(dice, grid, side));
    std::vector<Argb> expected(stage.pixels.size(), black);
    std::fill(expected.begin() + 36 * 48, expected.begin() + 48 * 48, once);
    CAPTURE(trial);
    CHECK(stage.pixels == expected);
  }
}

TEST_CASE("A very wide target is covered to its ends") {
  for (const int width : {2864, 2865, 8192}) {
    Stage stage({width, 5});
    stage.fill(counting, {.left = -1e6F, .top = -1e6F, .color = once});
    CHECK(isDrawnOnce(stage));
  }
}

TEST_CASE("Culling goes by the winding on the screen, also for clipped triangles") {
  for (const float reach : {8.0F, 1e5F}) {
    const auto shows = [&](Culling culling, Winding winding) {
      Stage stage({2, 2});
      stage.draw({.culling = culling, .winding = winding}, {{0, 0}, {reach, 0}, {0, reach}});
      return stage.at(0, 0) == white;
    };
    CHECK(shows(Culling::back, Winding::clockwise));
    CHECK(!shows(Culling::back, Winding::counterClockwise));
    CHECK(!shows(Culling::front, Winding::clockwise));
    CHECK(shows(Culling::front, Winding::counterClockwise));
    CHECK(shows(Culling::none, Winding::counterClockwise));
  }
}

TEST_CASE("The viewport maps clip space, and the scissor rectangle limits drawing") {
  Stage stage({7, 5});
  stage.target.viewport = {1, 1, 4, 4};
  stage.target.scissor = {2, -3, 100, 7};
  stage.draw({}, {{-1, 1}, {1, 1}, {-1, -1}});
  CHECK(stage.picture() == Picture{"kkkkkkk", "kkwwkkk", "kkwkkkk", "kkkkkkk", "kkkkkkk"});
}

TEST_CASE("Clearing keeps to the scissor rectangle") {
  Dice dice;
  for (int trial = 0; trial < 40; ++trial) {
    Stage stage(dice.size(1, 20), 2, *dice.anyOf(supportedKernels()));
    std::ranges::fill(stage.depths, 0.5F);
    std::ranges::fill(stage.sharp.depths, 0.5F);
    stage.target.scissor = Rect::at(dice.point(-3, 12), dice.size(0, 16));
    stage.ready().clearColor(0x00ff0000);
    stage.pipeline.clearDepth();
    int faults = 0;
    for (int y = 0; y < stage.sharp.size.height; ++y) {
      for (int x = 0; x < stage.sharp.size.width; ++x) {
        const bool isCleared = stage.target.scissor.contains(Point{x / 2, y / 2});
        const std::pair expected(isCleared ? red : black, isCleared ? clearedDepth : 0.5F);
        faults += std::pair(stage.sharp.at(x, y), stage.sharp.depthAt(x, y)) != expected ? 1 : 0;
        faults +=
            std::pair(stage.at(x / 2, y / 2), stage.depthAt(x / 2, y / 2)) != expected ? 1 : 0;
      }
    }
    CHECK(faults == 0);
  }
}

TEST_CASE("Lines and points are one pixel wide") {
  Stage stage({6, 6}, 2);
  const std::vector<Vertex> vertices{{0, 0, 0, 1, red},      {4, 0, 0, 1, red},
                                     {0.5F, 1, 0, 1, green}, {5, 12, 0, 2, green},
                                     {5, 2, 0, 1, blue},     {4.9F, 4.5F, 0, 1, white}};
  const DrawState state{.culling = Culling::back};
  stage.ready().setVertices(vertices);
  stage.pipeline.drawLines(state, std::array<Index, 4>{0, 1, 2, 3});
  stage.pipeline.drawPoints(state, std::array<Index, 2>{4, 5});
  CHECK(stage.picture() == Picture{"rrrrkk", "gkkkkk", "kgkkkb", "kgkkkk", "kgkkwk", "kkgkkk"});
  CHECK(std::ranges::count(stage.sharp.pixels, blue) == 4);
}

TEST_CASE("A backdrop's crop is stretched over the viewport") {
  const std::vector<Argb> image{red, green, blue, white};
  Stage stage({8, 4});
  stage.target.viewport = Rect::of(stage.size);
  Backdrop backdrop{.texels = texelsOf(image, {2, 2}), .crop = {-1, -1, 4, 4}};
  stage.ready().drawBackdrop(backdrop);
  CHECK(stage.picture() == Picture{"kkkkkkkk", "kkrrggkk", "kkbbwwkk", "kkkkkkkk"});

  backdrop.repeatX = true;
  stage.ready().drawBackdrop(backdrop);
  CHECK(stage.picture() == Picture{"kkkkkkkk", "ggrrggrr", "wwbbwwbb", "kkkkkkkk"});

  backdrop.repeatY = true;
  backdrop.crop = {intMax, intMin, 8, 2};
  stage.target.scissor = {5, 1, 2, 9};
  stage.ready().drawBackdrop(backdrop);
  CHECK(stage.picture() == Picture{"kkkkkkkk", "ggrrgrgr", "wwbbwbwb", "kkkkkbwk"});
}

TEST_CASE("A rectangle shows each texel once, wherever it lies") {
  Dice dice;
  for (int trial = 0; trial < 40; ++trial) {
    const Size size = dice.size(1, 37);
    const std::vector<Argb> image = dice.pixels(size.area(), Opacity::opaque);
    Stage stage(size);
    stage.target.viewport = {dice.extreme(), dice.extreme(), 100, 50};
    const float shift = dice.anyOf(std::array{0.0F, 0.5F, -0.25F});
    stage.ready().drawRectangle({.textures = {Texture{texelsOf(image, size)}}},
                                {shift, shift, size.width + shift, size.height + shift});
    CAPTURE(trial, shift);
    CHECK(stage.pixels == image);
  }
}

TEST_CASE("An enlarged depth buffer repeats each depth") {
  Sheet small({5, 6});
  Sheet large({15, 18});
  std::iota(small.depths.begin(), small.depths.end(), 0.0F);
  enlargeDepth(small.depths, small.size, 3, large.depths);
  CHECK(large.depthAt(14, 17) == small.depthAt(4, 5));
  CHECK(large.depthAt(3, 11) == small.depthAt(1, 3));
}

}  // namespace
}  // namespace candybar::raster
