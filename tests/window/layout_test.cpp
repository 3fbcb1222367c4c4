#include "gui/layout.h"

#include <random>

#include "gui/host_window.h"
#include "gui/scaler.h"
#include "support/catch.h"

namespace candybar::window {

TEST_CASE("The screen is as large as a whole factor allows", "[layout]") {
  const Contents contents{{240, 320}};
  CHECK(arrange(contents, {1920, 1080}, 1).screen == Rect{600, 60, 720, 960});
  CHECK(arrange(contents, {479, 700}, 1).screen == Rect{119, 190, 240, 320});
}

TEST_CASE("A screen that does not fit is reduced no more than it must be", "[layout]") {
  const Contents contents{{240, 320}};
  CHECK(arrange(contents, {210, 320}, 1).screen == Rect{0, 20, 210, 280});
  CHECK(arrange(contents, {210, 320}, 1).toPhone({105, 160}) == Point{120, 160});
  CHECK(arrange(contents, {80, 500}, 1).scale == Scale{.down = 3});
  CHECK(arrange(contents, {120, 160}, 1).toPhone({10, 500}) == Point{20, 318});
}

TEST_CASE("A screen that is fitted fills the window one way", "[layout]") {
  CHECK(arrange({{240, 320}}, {1920, 1080}, 1, Scaling::fit).screen == Rect{555, 0, 810, 1080});
  CHECK(arrange({.screen = {240, 320}, .quarterTurns = 1}, {1920, 1080}, 1, Scaling::fit).screen ==
        Rect{240, 0, 1440, 1080});
  CHECK(naturalSize({.screen = {240, 320}, .quarterTurns = 3}, 2, {1920, 1080}, 1) ==
        Size{640, 480});
}

TEST_CASE("A touch lands on the pixel that is drawn there, at any turn and scale", "[layout]") {
  std::mt19937 random(9);
  const auto upTo = [&](int most) { return static_cast<int>(random() % most) + 1; };
  for (int round = 0; round < 100; ++round) {
    Bitmap frame{{15 + upTo(20), 15 + upTo(20)}};
    frame.pixels.resize(frame.size.area());
    const Point lit{upTo(frame.size.width) - 1, upTo(frame.size.height) - 1};
    frame.pixels[lit.y * frame.size.width + lit.x] = 0xFFFFFF;
    const Size window{140 + upTo(60), 140 + upTo(60)};
    const Layout layout =
        arrange({.screen = frame.size, .quarterTurns = round % 4}, window, 1, Scaling::fit);
    const SdlPointer<SDL_Surface> surface(
        SDL_CreateRGBSurfaceWithFormat(0, window.width, window.height, 32, SDL_PIXELFORMAT_RGB888));
    Bitmap turned;
    copyTurned(frame, round % 4, turned);
    drawScaled(turned, layout.scale, *surface, layout.screen.origin());

    const Rect cell = layout.toWindow(Rect::at(lit, {1, 1}));
    const Point middle = cell.origin() + Point{cell.width / 2, cell.height / 2};
    REQUIRE(static_cast<Argb*>(surface->pixels)[middle.y * window.width + middle.x] == 0xFFFFFF);
    REQUIRE(layout.toPhone(middle) == lit);
  }
}

TEST_CASE("The keypad goes where it leaves the screen larger", "[layout]") {
  const Contents contents{.screen = {240, 320}, .keypad = true};
  CHECK(arrange(contents, {480, 984}, 1).keypad == Rect{110, 640, 260, 344});
  CHECK(arrange(contents, {740, 640}, 1).keypad == Rect{480, 148, 260, 344});
  CHECK(arrange(contents, {1480, 1280}, 2).keypad == Rect{960, 296, 520, 688});
}

TEST_CASE("A window opens no larger than the desktop, and not much smaller", "[layout]") {
  CHECK(naturalSize({{480, 800}}, 0, {1366, 768}, 1) == Size{432, 720});
  CHECK(naturalSize({{480, 800}}, 0, {1440, 860}, 1) == Size{480, 800});
  CHECK(naturalSize({{240, 320}}, 0, {1920, 1080}, 1) == Size{720, 960});
  CHECK(naturalSize({{240, 320}}, 6, {1366, 768}, 1) == Size{480, 640});
}

TEST_CASE("A window of its natural size has the scale asked for, and no overlap", "[layout]") {
  std::mt19937 random(3);
  const auto upTo = [&](int most) { return static_cast<int>(random() % most) + 1; };
  for (int round = 0; round < 500; ++round) {
    const Contents contents{{95 + upTo(400), 64 + upTo(700)}, upTo(2) == 1, upTo(2) == 1};
    const int scale = 1 + upTo(3);
    const Size size = naturalSize(contents, scale, {3840, 3200}, 1);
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

TEST_CASE("Reducing by a fraction weighs each pixel by how much of it is covered", "[layout]") {
  std::mt19937 random(5);
  const auto upTo = [&](int most) { return static_cast<int>(random() % most) + 1; };
  for (int round = 0; round < 100; ++round) {
    Bitmap frame{{8 + upTo(30), 8 + upTo(30)}};
    for (int count = 0; count < frame.size.area(); ++count) frame.pixels.push_back(random());
    const Layout layout = arrange({frame.size}, {upTo(frame.size.width - 1), 100}, 1);
    const auto [up, down] = layout.scale;
    const Size size = layout.screen.size();
    if (size.height == 0) continue;
    const SdlPointer<SDL_Surface> surface(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888));
    drawScaled(frame, layout.scale, *surface, {});

    const Point at{upTo(size.width) - 1, upTo(size.height) - 1};
    const int shift = 8 * (round % 3);
    std::int64_t sum = 0;
    for (int index = 0; index < frame.size.area(); ++index) {
      const Rect pixel{index % frame.size.width * up, index / frame.size.width * up, up, up};
      const Rect covered = pixel.intersection({at.x * down, at.y * down, down, down});
      if (!covered.empty()) sum += covered.size().area() * (frame.pixels[index] >> shift & 0xFF);
    }
    const Argb drawn = static_cast<Argb*>(surface->pixels)[at.y * size.width + at.x];
    REQUIRE(std::abs(sum / down / down - (drawn >> shift & 0xFF)) <= 3);
  }
}

}  // namespace candybar::window
