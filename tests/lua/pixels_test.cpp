#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

TEST_CASE("drawRGB takes each pixel from its place in the table, whatever the clip hides") {
  CHECK(luaOutput(R"(
    math.randomseed(1)
    local random, rgb, wrong, drawn = math.random, {}, 0, 0
    for i = 1, 2000 do rgb[i] = i % 3 == 0 and i + 0.5 or i % 3 == 1 and i - (1 << 24) or i end
    for _ = 1, 100 do
      local image, seen = midp.Image.createImage(20, 12), {}
      local g, scanlength = image:getGraphics(), random(-40, 40)
      local x, y, width, height = random(-9, 15), random(-5, 9), random(0, 30), random(0, 15)
      g:translate(2, 1)
      g:drawRGB(rgb, 1000, scanlength, x - 2, y - 1, width, height, false)
      image:getRGB(seen, 0, 20, 0, 0, 20, 12)
      for i, pixel in ipairs(seen) do
        local column, row = (i - 1) % 20 - x, (i - 1) // 20 - y
        local inside = column >= 0 and column < width and row >= 0 and row < height
        if inside then drawn = drawn + 1 end
        if pixel & 0xFFFFFF ~= (inside and 1001 + row * scanlength + column or 0xFFFFFF) then
          wrong = wrong + 1
        end
      end
    end
    print(wrong, drawn > 1000))") == "0\ttrue\n");
}

TEST_CASE("drawRGB names an element that is no number") {
  CHECK_THAT(luaOutput(R"(
    local g = midp.Image.createImage(4, 4):getGraphics()
    print(pcall(g.drawRGB, g, {1, 2, "3", 4}, 0, 2, 0, 0, 2, 2, false)))"),
             ContainsSubstring("element 3 is a string"));
}

}  // namespace
}  // namespace candybar
