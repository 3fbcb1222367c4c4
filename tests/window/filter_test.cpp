#include <random>

#include "gui/host_window.h"
#include "gui/scaler.h"
#include "support/catch.h"

namespace candybar::window {
namespace {

std::vector<Argb> enlarged(const Bitmap& frame, Scale scale, Filter filter, int sharpness = 1) {
  const Size size = scale.dividedBy(sharpness).apply(frame.size);
  const SdlPointer<SDL_Surface> surface(
      SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888));
  drawScaled(frame, scale, *surface, {}, filter, sharpness);
  const Argb* pixels = static_cast<Argb*>(surface->pixels);
  return {pixels, pixels + size.area()};
}

}  // namespace

TEST_CASE("Sharp pixels are blended only where one ends inside a new one", "[filter]") {
  const std::vector<Argb> row{200, 200, 100, 0, 0};
  const std::vector<Argb> drawn = enlarged({{2, 1}, {200, 0}}, {5, 2}, Filter::sharp);
  CHECK(std::vector(drawn.begin(), drawn.begin() + 5) == row);
  CHECK(std::vector(drawn.begin() + 5, drawn.end()) == row);
}

TEST_CASE("The smooth filter ramps from one centre to the next, both ways", "[filter]") {
  CHECK(enlarged({{2, 2}, {0, 160, 160, 0}}, {2}, Filter::smooth) ==
        std::vector<Argb>{0, 40, 120, 160, 40, 60, 100, 120, 120, 100, 60, 40, 160, 120, 40, 0});
}

TEST_CASE("The LCD grid dims each cell's last row and column", "[filter]") {
  CHECK(enlarged({{1, 1}, {200}}, {3}, Filter::lcd) ==
        std::vector<Argb>{200, 200, 139, 200, 200, 139, 139, 139, 97});
}

TEST_CASE("In a frame with sharper 3D, the 2D and the LCD grid look as they do without",
          "[filter]") {
  const int sharpness = GENERATE(2, 3, 4);
  const Scale scale = GENERATE(Scale{1, 2}, Scale{1}, Scale{2}, Scale{3}, Scale{5}, Scale{8});
  const Filter filter = GENERATE(Filter::sharp, Filter::lcd);
  std::mt19937 random(3);
  Bitmap frame{{7, 6}};
  for (int count = 0; count < frame.size.area(); ++count) frame.pixels.push_back(random());
  const Bitmap sharp{Scale{sharpness}.apply(frame.size),
                     enlarged(frame, {sharpness}, Filter::sharp)};

  const std::vector<Argb> expected = enlarged(frame, scale, filter);
  const std::vector<Argb> drawn = enlarged(sharp, scale, filter, sharpness);
  REQUIRE(drawn.size() == expected.size());
  int largestError = 0;
  for (std::size_t index = 0; index < drawn.size(); ++index) {
    for (const int shift : {0, 8, 16}) {
      const auto channel = [&](Argb pixel) { return static_cast<int>(pixel >> shift & 0xFF); };
      largestError =
          std::max(largestError, std::abs(channel(drawn[index]) - channel(expected[index])));
    }
  }
  CAPTURE(sharpness, scale.up, scale.down, filter);
  CHECK(largestError <= (scale.reduces() ? 2 : 0));
}

TEST_CASE("The LCD grid lies over sharper 3D, with one cell for each of the phone's pixels",
          "[filter]") {
  const std::vector<Argb> drawn = enlarged({{2, 2}, {200, 100, 0, 200}}, {4}, Filter::lcd, 2);
  CHECK(std::vector(drawn.begin(), drawn.begin() + 4) == std::vector<Argb>{200, 200, 100, 60});
  CHECK(std::vector(drawn.end() - 4, drawn.end()) == std::vector<Argb>{0, 0, 120, 72});
}

TEST_CASE("At any scale a plain colour stays plain, and the grid's lines weigh the same",
          "[filter]") {
  std::mt19937 random(11);
  const auto upTo = [&](int most) { return static_cast<int>(random() % most) + 1; };
  for (int round = 0; round < 60; ++round) {
    const Size size{15 + upTo(20), 2};
    const Argb color = (random() & 0xFFFF00) | 0xFF;
    const Bitmap frame{size, std::vector(size.area(), color)};
    const Scale scale{size.width * 2 + upTo(200), size.width};
    CAPTURE(scale.up, scale.down);
    for (const Filter filter : {Filter::sharp, Filter::smooth}) {
      REQUIRE(enlarged(frame, scale, filter) == std::vector(scale.apply(size).area(), color));
    }

    // The first row lies clear of the lines that run across.
    const std::vector<Argb> grid = enlarged(frame, scale, Filter::lcd);
    std::vector<int> shades(size.width - 1);
    for (int x = 0; x < scale.up; ++x) {
      const int nearestLine = ((2 * x + 2) * scale.down + scale.up) / (2 * scale.up) - 1;
      if (nearestLine >= 0 && nearestLine < std::ssize(shades)) {
        shades[nearestLine] += 0xFF - static_cast<int>(grid[x] & 0xFF);
      }
    }
    REQUIRE(std::ranges::min(shades) > 40);
    REQUIRE(std::ranges::max(shades) - std::ranges::min(shades) <= 4);
  }
}

}  // namespace candybar::window
