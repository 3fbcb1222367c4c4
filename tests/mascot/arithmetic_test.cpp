#include "mascot/arithmetic.h"

#include <cmath>
#include <numbers>

#include "base/exceptions.h"
#include "support/catch.h"
#include "support/pictures.h"

namespace candybar::mascot {
namespace {

TEST_CASE("Sines are scaled by 4096, rounded, and repeat every 4096", "[arithmetic]") {
  for (int angle = -4096; angle <= 4096; ++angle) {
    const double radians = angle * std::numbers::pi / 2048;
    REQUIRE(sine(angle) == std::lround(4096 * std::sin(radians)));
    REQUIRE(cosine(angle) == std::lround(4096 * std::cos(radians)));
  }
  CHECK(sine(intMin) == 0);
  CHECK(cosine(intMax) == 4096);
}

TEST_CASE("A square root is rounded, and takes its number as unsigned", "[arithmetic]") {
  CHECK(squareRoot(0) == 0);
  CHECK(squareRoot(12) == 3);
  CHECK(squareRoot(13) == 4);
  CHECK(squareRoot(intMin) == 46341);
  CHECK(squareRoot(-1) == 65535);
}

TEST_CASE("Products of vectors are not scaled, and wrap", "[arithmetic]") {
  CHECK(innerProduct({1, 2, 3}, {4, -5, 6}) == 12);
  CHECK(innerProduct({65536, 0, 1}, {32768, 0, 1}) == intMin + 1);
  CHECK(outerProduct({4096, 0, 0}, {0, 4096, 0}) == Vector3D{0, 0, 4096 * 4096});
}

TEST_CASE("A vector of any length becomes a unit vector", "[arithmetic]") {
  CHECK(unit({}) == Vector3D{0, 0, 4096});
  CHECK(unit({3, 0, -4}) == Vector3D{2457, 0, -3276});
  CHECK(unit({0, intMin, 0}) == Vector3D{0, -4096, 0});
  Dice dice;
  for (int round = 0; round < 1000; ++round) {
    const Vector3D made = unit({dice.extreme(), dice.extreme(), dice.extreme()});
    REQUIRE(std::abs(squareRoot(innerProduct(made, made)) - 4096) <= 2);
  }
}

TEST_CASE("A rotation keeps the translation, and is the same about a named axis", "[arithmetic]") {
  AffineTrans named;
  named.setTranslation({1, 2, 3});
  AffineTrans general = named;
  named.setRotationZ(1024);
  CHECK(named.transform({100, 0, 0}) == Vector3D{1, 102, 3});
  for (int angle = 0; angle < 4096; angle += 97) {
    named.setRotationX(angle);
    general.setRotation({4096, 0, 0}, angle);
    REQUIRE(named == general);
    named.setRotationY(angle);
    general.setRotation({0, 4096, 0}, angle);
    REQUIRE(named == general);
    named.setRotationZ(angle);
    general.setRotation({0, 0, 4096}, angle);
    REQUIRE(named == general);
  }
  general.setRotation(unit({1, 1, 1}), 4096 / 3);
  CHECK(general.transform({100, 0, 0}) == Vector3D{1, 102, 3});
}

TEST_CASE("A product applies its right matrix first", "[arithmetic]") {
  AffineTrans turn;
  turn.setRotationZ(1024);
  AffineTrans shift = AffineTrans::identity();
  shift.setTranslation({10, 0, 0});
  CHECK((turn * shift).transform({1, 0, 0}) == Vector3D{0, 11, 0});
  CHECK((shift * turn).transform({1, 0, 0}) == Vector3D{10, 1, 0});
}

TEST_CASE("The eye looks along z, with y pointing down", "[arithmetic]") {
  AffineTrans view;
  view.lookAt({0, 0, 200}, {0, 0, -1}, {0, 4096, 0});
  CHECK(view.transform({10, 20, 50}) == Vector3D{10, -20, 150});
}

TEST_CASE("A matrix needs twelve elements after the offset", "[arithmetic]") {
  std::array<int, 13> elements{};
  AffineTrans::identity().get(elements, 1);
  AffineTrans copy;
  copy.set(elements, 1);
  CHECK(copy == AffineTrans::identity());
  for (const int offset : {-1, 2, intMax}) {
    CHECK_THROWS_AS(copy.set(elements, offset), IllegalArgumentException);
    CHECK_THROWS_AS(copy.get(elements, offset), IllegalArgumentException);
  }
}

}  // namespace
}  // namespace candybar::mascot
