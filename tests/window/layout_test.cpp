#include "window/layout.h"

#include <random>

#include "support/catch.h"
#include "window/host_window.h"
#include "window/scaler.h"

namespace candybar::window {

TEST_CASE("The screen is as large as a whole factor allows", "[layout]") {
  const Contents contents{{240, 320}};
  CHECK(arrange(contents, {1920, 1080}, 1).screen == Rect{600, 60, 720, 960});
  CHECK(arrange(contents, {239, 320}, 1).screen == Rect{59, 80, 120, 160});
  CHECK(arrange(contents, {80, 500}, 1).scale == Scale{.down = 3});
  CHECK(arrange(contents, {120, 160}, 1).toPhone({10, 500}) == Point{20, 318});
}

TEST_CASE("The keypad goes where it leaves the screen larger", "[layout]") {
  const Contents contents{.screen = {240, 320}, .keypad = true};
  CHECK(arrange(contents, {480, 952}, 1).keypad == Rect{110, 640, 260, 312});
  CHECK(arrange(contents, {740, 640}, 1).keypad == Rect{480, 164, 260, 312});
  CHECK(arrange(contents, {1480, 1280}, 2).keypad == Rect{960, 328, 520, 624});
}

TEST_CASE("A window of its natural size has the scale asked for, and no overlap", "[layout]") {
  std::mt19937 random(3);
  const auto upTo = [&](int most) { return static_cast<int>(random() % most) + 1; };
  for (int round = 0; round < 500; ++round) {
    const Contents contents{{95 + upTo(400), 64 + upTo(700)}, upTo(2) == 1, upTo(2) == 1};
    const int scale = 1 + upTo(3);
    const Size size = naturalSize(contents, scale, {1920, 1080}, 1);
    const Layout layout = arrange(contents, size, 1);
    REQUIRE(layout.scale.up >= scale);
    REQUIRE(Rect::of(size).contains(layout.screen));
    REQUIRE(layout.screen.intersection(layout.keypad).empty());
    REQUIRE(layout.screen.intersection(layout.inspector).empty());
  }
}

TEST_CASE("Enlarging repeats each pixel, and stays within the surface", "[layout]") {
  const Bitmap frame{{3, 2}, {1, 2, 3, 4, 5, 6}};
  const int factor = GENERATE(range(1, 10));
  const SdlPointer<SDL_Surface> surface(
      SDL_CreateRGBSurfaceWithFormat(0, 20, 12, 32, SDL_PIXELFORMAT_RGB888));
  drawScaled(frame, {.up = factor}, *surface, {2, 1});
  std::vector<Argb> expected;
  for (int y = -1; y < 11; ++y) {
    for (int x = -2; x < 18; ++x) {
      const bool inside = Rect{0, 0, 3 * factor, 2 * factor}.contains(Point{x, y});
      expected.push_back(inside ? frame.pixels[y / factor * 3 + x / factor] : 0);
    }
  }
  CHECK(std::ranges::equal(std::span(static_cast<Argb*>(surface->pixels), 240), expected));
}

TEST_CASE("Reducing averages the pixels of each block", "[layout]") {
  const Bitmap frame{{3, 2}, {0x400000, 0x004000, 0xFFFFFF, 0x000040, 0x400000, 0xFFFFFF}};
  const SdlPointer<SDL_Surface> surface(
      SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGB888));
  drawScaled(frame, {.down = 2}, *surface, {});
  CHECK(*static_cast<Argb*>(surface->pixels) == 0x201010);
}

}  // namespace candybar::window
