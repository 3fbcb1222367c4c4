#include <cmath>
#include <functional>
#include <numbers>

#include "support/catch.h"
#include "support/pictures.h"

namespace candybar {
namespace {

struct ShapeEasel : Easel {
  Picture drawn(Size size, const std::function<void(Graphics&)>& draw) {
    const auto g = sheet(size);
    draw(*g);
    return pictureOf(g->target());
  }
};

int blackPixels(const Picture& picture) {
  int count = 0;
  for (const std::string& row : picture) count += std::ranges::count(row, 'k');
  return count;
}

TEST_CASE_METHOD(ShapeEasel, "A line has the pixel nearest to it at each step", "[shapes]") {
  for (int trial = 0; trial < 300; ++trial) {
    const Point a = dice.point(0, 19);
    const Point b = dice.point(0, 19);
    const Picture line = drawn({20, 20}, [&](Graphics& g) { g.drawLine(a, b); });
    const Point span = b - a;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    CAPTURE(a.x, a.y, b.x, b.y);
    REQUIRE(blackPixels(line) == steps + 1);
    REQUIRE((line[a.y][a.x] == 'k' && line[b.y][b.x] == 'k'));
    REQUIRE(line == drawn({20, 20}, [&](Graphics& g) { g.drawLine(b, a); }));
    for (int i = 0; i < 20 * 20; ++i) {
      const Point offset = Point{i % 20, i / 20} - a;
      if (line[i / 20][i % 20] != 'k') continue;
      REQUIRE(2 * std::abs(offset.x * span.y - offset.y * span.x) <= steps);
    }
  }
}

TEST_CASE_METHOD(ShapeEasel, "A dotted stroke has every other pixel of a solid one", "[shapes]") {
  CHECK(drawn({8, 5}, [](Graphics& g) {
          g.setStrokeStyle(Graphics::DOTTED);
          g.drawRect({0, 0, 4, 4});
          g.drawLine({6, 4}, {6, 0});
          g.fillRect({7, 0, 1, 2});
        }) == Picture{"kwkwkwkk", "wwwwwwwk", "kwwwkwkw", "wwwwwwww", "kwkwkwkw"});
  CHECK(drawn({5, 3}, [](Graphics& g) {
          g.setStrokeStyle(Graphics::DOTTED);
          g.drawLine({0, 0}, {4, 2});
        }) == Picture{"kwwww", "wwkww", "wwwwk"});
}

TEST_CASE_METHOD(ShapeEasel, "A triangle is its three lines and all between them", "[shapes]") {
  for (int trial = 0; trial < 300; ++trial) {
    const std::array corners{dice.point(0, 15), dice.point(0, 15), dice.point(0, 15)};
    Picture expected = drawn({16, 16}, [&](Graphics& g) {
      for (int i = 0; i < 3; ++i) g.drawLine(corners[i], corners[(i + 1) % 3]);
    });
    for (std::string& row : expected) {
      if (row.find('k') == std::string::npos) continue;
      std::fill(&row[row.find('k')], &row[row.rfind('k')], 'k');
    }
    REQUIRE(drawn({16, 16}, [&](Graphics& g) {
              g.fillTriangle(corners[0], corners[1], corners[2]);
            }) == expected);
  }
}

TEST_CASE_METHOD(ShapeEasel, "Arcs run anticlockwise from three o'clock", "[shapes]") {
  const auto pie = [&](int start, int sweep) {
    return drawn({6, 6}, [&](Graphics& g) { g.fillArc({0, 0, 6, 6}, start, sweep); });
  };
  CHECK(pie(0, 360) == Picture{"wkkkkw", "kkkkkk", "kkkkkk", "kkkkkk", "kkkkkk", "wkkkkw"});
  CHECK(pie(0, 90) == Picture{"wwwkkw", "wwwkkk", "wwwkkk", "wwwwww", "wwwwww", "wwwwww"});
  CHECK(pie(90, -90) == pie(0, 90));
  CHECK(pie(-720, 90) == pie(0, 90));
  CHECK(pie(17, intMin) == pie(0, 360));
  CHECK(blackPixels(pie(0, 0)) == 0);
  CHECK(drawn({7, 4}, [](Graphics& g) { g.drawArc({0, 0, 6, 6}, 90, 90); }) ==
        Picture{"wkkkwww", "kwwwwww", "kwwwwww", "kwwwwww"});
}

TEST_CASE_METHOD(ShapeEasel, "A pie has the pixels whose centres are inside it", "[shapes]") {
  for (int trial = 0; trial < 100; ++trial) {
    const Size size = dice.size(12, 30);
    const int start = dice.between(-400, 400);
    const int sweep = dice.between(1, 359);
    const Picture pie = drawn(size, [&](Graphics& g) { g.fillArc(Rect::of(size), start, sweep); });
    for (int i = 0; i < size.area(); ++i) {
      const Point pixel{i % size.width, i / size.width};
      const double x = (2 * pixel.x + 1.0) / size.width - 1;
      const double y = 1 - (2 * pixel.y + 1.0) / size.height;
      const double turn = std::fmod(std::atan2(y, x) * 180 / std::numbers::pi - start + 1080, 360);
      const double radius = std::hypot(x, y);
      const double doubt =
          std::min({turn, 360 - turn, std::abs(turn - sweep), radius, std::abs(radius - 1)});
      if (doubt < 1e-9) continue;
      if ((pie[pixel.y][pixel.x] == 'k') != (radius < 1 && turn < sweep)) {
        FAIL("trial " << trial << " is wrong at " << pixel.x << ", " << pixel.y);
      }
    }
  }
}

TEST_CASE_METHOD(ShapeEasel, "A fill meets its outline with no gap and no excess", "[shapes]") {
  for (int trial = 0; trial < 200; ++trial) {
    const Rect box = Rect::of(dice.size(1, 24));
    const Size arc = dice.size(0, 30);
    const Picture both = drawn({box.width + 1, box.height + 1}, [&](Graphics& g) {
      g.setColor(0xff0000);
      g.fillRoundRect(box, arc);
      g.setColor(0);
      g.drawRoundRect(box, arc);
    });
    CAPTURE(both);
    for (const std::string& row : both) {
      const std::size_t first = row.find_first_not_of('w');
      const std::size_t last = row.find_last_not_of('w');
      REQUIRE((row.at(first) == 'k' && row.at(last) == 'k' && row.find('w', first) > last));
      REQUIRE(first == row.size() - 1 - last);
    }
  }
}

TEST_CASE_METHOD(ShapeEasel, "A round rectangle with no corners is a rectangle", "[shapes]") {
  for (int trial = 0; trial < 100; ++trial) {
    const Rect box = Rect::at(dice.point(-2, 3), dice.size(-1, 6));
    REQUIRE(drawn({8, 8}, [&](Graphics& g) { g.drawRoundRect(box, {}); }) ==
            drawn({8, 8}, [&](Graphics& g) { g.drawRect(box); }));
    REQUIRE(drawn({8, 8}, [&](Graphics& g) { g.fillRoundRect(box, {}); }) ==
            drawn({8, 8}, [&](Graphics& g) { g.fillRect(box); }));
  }
}

TEST_CASE_METHOD(ShapeEasel, "Clipping and translating never shift a shape's pixels", "[shapes]") {
  for (int trial = 0; trial < 400; ++trial) {
    const std::array points{dice.point(-20, 50), dice.point(-20, 50), dice.point(-20, 50)};
    const Size size = dice.size(0, 50);
    const auto draw = [&](Graphics& g, Point shift) {
      const Rect box = Rect::at(points[0] + shift, size);
      g.setStrokeStyle(trial / 7 % 2);
      switch (trial % 7) {
        case 0: return g.drawLine(box.origin(), points[1] + shift);
        case 1: return g.fillTriangle(box.origin(), points[1] + shift, points[2] + shift);
        case 2: return g.drawArc(box, trial, 250);
        case 3: return g.fillArc(box, trial, 250);
        case 4: return g.drawRoundRect(box, {9, 14});
        case 5: return g.drawRect(box);
        default: return g.drawString(u"jolly Wig", box.origin(), Graphics::HCENTER | Graphics::TOP);
      }
    };
    const Point cut = dice.point(0, 30);
    const Point shift{dice.between(-1000, 1000) * 2'000'001, dice.between(-1000, 1000) * 2'000'001};
    const Picture inQuarters = drawn({30, 30}, [&](Graphics& g) {
      g.translate(Point{} - shift);
      for (const Point quarter : {Point{0, 0}, Point{30, 0}, Point{0, 30}, Point{30, 30}}) {
        g.setClip(Rect::at(cut - quarter + shift, {30, 30}));
        draw(g, shift);
      }
    });
    REQUIRE(inQuarters == drawn({30, 30}, [&](Graphics& g) { draw(g, {}); }));
  }
}

TEST_CASE_METHOD(ShapeEasel, "Shapes that span all the ints are drawn exactly", "[shapes]") {
  CHECK(drawn({3, 3}, [](Graphics& g) { g.drawLine({intMin, intMin}, {intMax, intMax}); }) ==
        Picture{"kww", "wkw", "wwk"});
  CHECK(drawn({3, 3}, [](Graphics& g) {
          g.fillTriangle({intMin, intMin}, {intMax, intMax}, {intMin, intMax});
        }) == Picture{"kww", "kkw", "kkk"});
  CHECK(drawn({3, 3}, [](Graphics& g) { g.drawRect({1, 1, intMax, intMax}); }) ==
        Picture{"www", "wkk", "wkw"});
  constexpr int billion = 1'000'000'000;
  CHECK(drawn({3, 3}, [](Graphics& g) {
          g.fillArc({-billion, 1, 2 * billion, 2 * billion}, 0, 360);
        }) == Picture{"www", "kkk", "kkk"});
}

}  // namespace
}  // namespace candybar
