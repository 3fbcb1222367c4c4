// The editor in a real window, driven by the X server's own mouse and keyboard events.
#pragma once

#include <fmt/core.h>

#include "base/files.h"
#include "graphics/png.h"
#include "support/catch.h"
#include "window/desktop_fixture.h"

namespace candybar {

constexpr unsigned firstColour = 0xD02010;
constexpr unsigned secondColour = 0x10C020;

inline std::string smallMap(std::string_view cells, std::string_view objects = {}) {
  return fmt::format(R"(<map width="3" height="3" tilewidth="32" tileheight="32" nextobjectid="{}">
 <!-- Kept. -->
 <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="tiles.png"/></tileset>
 <layer name="ground"><data encoding="csv">{}</data></layer>
 <objectgroup name="things">{}
 </objectgroup>
</map>)",
                     objects.empty() ? 1 : 2, cells, objects);
}

// A map of 3 by 3 cells, which the editor shows in the middle of its window.
struct EditorFixture : TestDesktop {
  EditorFixture() {
    std::vector<Argb> pixels(std::size_t{64} * 32);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
      pixels[i] = alphaMask | (i % 64 < 32 ? firstColour : secondColour);
    }
    folder.write("tiles.png", encodePng({64, 32}, pixels));
  }

  void start() {
    open({"map", "edit", "level.tmx"}, {"XDG_CACHE_HOME=" + (folder.path() / ".cache").string()});
    xdotool(moveTo({100, 600}));
    REQUIRE(awaitPixel(cell(1, 1), firstColour));
  }

  static Point cell(int column, int row) { return {507 + (column - 1) * 96, 414 + (row - 1) * 96}; }
  static std::string moveTo(Point point) {
    return fmt::format("mousemove --window WINDOW {} {}", point.x, point.y);
  }

  void click(Point point, int button = 1) const {
    xdotool(fmt::format("{} click {}", moveTo(point), button));
  }
  void drag(const std::vector<Point>& points) const {
    std::string words = moveTo(points.front()) + " mousedown 1";
    for (const Point point : points) words += " " + moveTo(point);
    xdotool(words + " mouseup 1");
  }
  void press(std::string_view keys) const { xdotool(fmt::format("key {}", keys)); }

  void type(std::string_view word) const { xdotool(fmt::format("type {}", word)); }

  // A control asks where the mouse is when it is drawn, so the mouse must stay until the click has
  // been seen. `probe` is a pixel that the click changes.
  void clickAndAwait(Point point, Point probe) const {
    actAndAwait([&] { click(point); }, probe);
  }
  void actAndAwait(const std::function<void()>& act, Point probe) const {
    INFO("the pixel at " << probe.x << ", " << probe.y);
    const unsigned before = pixel(probe);
    act();
    REQUIRE(eventually([&] { return pixel(probe) != before; }));
  }

  // For a click with no such pixel. The key that follows it switches the grid's button.
  void clickControl(Point point) const {
    click(point);
    actAndAwait([&] { press("g"); }, {409, 70});
  }

  // Opens a dialog for a file, which shades the toolbar, and gives it this name.
  void chooseFile(std::string_view keys, std::string_view name) const {
    actAndAwait([&] { press(keys); }, {600, 70});
    type(name);
    press("Return");
  }

  // The tile in hand shows above the palette.
  void chooseSecondTile() const {
    click({105, 218});
    REQUIRE(awaitPixel({40, 148}, secondColour));
  }

  void expectFile(const std::string& expected) const {
    eventually([&] { return readFile(path) == expected; });
    REQUIRE(readFile(path) == expected);
  }
  void expectSaved(const std::string& expected) const {
    press("ctrl+s");
    expectFile(expected);
  }

  std::ptrdiff_t recoveryFiles() const {
    return std::ranges::count_if(
        std::filesystem::directory_iterator(folder.path()),
        [](const auto& entry) { return entry.path().extension() == ".recovery"; });
  }

  // Leaves `painted` unsaved.
  void paintAndEnd(const std::function<void()>& end) {
    start();
    chooseSecondTile();
    click(cell(0, 0));
    REQUIRE(eventually([&] { return recoveryFiles() == 1; }));
    xdotool(moveTo({100, 600}));  // Away from the map, where it would show the tile in hand.
    end();
    program().wait();
  }

  std::string painted = smallMap("2,1,1,1,1,1,1,1,1");
  std::string original = smallMap("1,1,1,1,1,1,1,1,1");
  std::filesystem::path path = folder.write("level.tmx", original);
};

}  // namespace candybar
