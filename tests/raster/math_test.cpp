#include "raster/math.h"

#include <cmath>
#include <glm/geometric.hpp>

#include "stage.h"
#include "support/catch.h"

namespace candybar::raster {
namespace {

TEST_CASE("The elementary functions agree closely with the C library's") {
  Dice dice;
  double worst = 0;
  const auto compare = [&](double ours, double theirs) {
    const double error = std::abs(ours - theirs) / std::max(1.0, std::abs(theirs));
    if (!(error <= worst)) worst = std::isnan(error) ? 1 : error;
  };
  for (int trial = 0; trial < 2000; ++trial) {
    const double x = anyFloat(dice, -10, 10);
    const double y = anyFloat(dice, -10, 10);
    compare(sine(x), std::sin(x));
    compare(cosine(x), std::cos(x));
    compare(sineOfDegrees(x * 180 / std::acos(-1.0)), std::sin(x));
    compare(arcCosine(x / 10), std::acos(x / 10));
    compare(arcTangent(y, x), std::atan2(y, x));
    compare(exponential(x), std::exp(x));
    compare(logarithm(std::abs(x) + 1e-9), std::log(std::abs(x) + 1e-9));
    compare(power(std::abs(x) + 0.1, y), std::pow(std::abs(x) + 0.1, y));
  }
  CHECK(worst < 2e-14);
}

TEST_CASE("The elementary functions are exact at their special points") {
  CHECK(sineOfDegrees(-180) == 0);
  CHECK(sineOfDegrees(270) == -1);
  CHECK(cosineOfDegrees(90 + 360e9) == 0);
  CHECK(arcCosine(1) == 0);
  CHECK(exponential(-1e300) == 0);
  CHECK(power(0, 0) == 1);
  CHECK(power(0, 2) == 0);
  CHECK(std::abs(sine(1e300)) <= 1);
  CHECK(std::isnan(sine(INFINITY)));
  CHECK(std::isnan(arcCosine(1.001)));
  CHECK(std::isnan(power(-1, 2)));
}

TEST_CASE("A transformed normal stays at right angles to its surface, and on its side") {
  const Mat3 matrix({2, 1, 0}, {0, -3, 1}, {1e-3F, 0, 5});
  const Vec3 normal = normalMatrix(Mat4(matrix)) * Vec3(0, 0, 1);
  CHECK(std::abs(dot(normal, matrix * Vec3(1, 2, 0))) < 1e-6F);
  CHECK(dot(normal, matrix * Vec3(0, 0, 1)) > 0);

  Mat4 flattening(1);
  flattening[2][2] = 0;
  CHECK((normalMatrix(flattening) * Vec3(0, 0, 1)).z == 1);
}

}  // namespace
}  // namespace candybar::raster
