#include "mascot/arithmetic.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/geometry.h"
#include "host/trigonometry.h"

namespace candybar::mascot {
namespace {

constexpr int quarterTurn = one / 4;
constexpr int halfTurn = one / 2;

auto tabulateSines() {
  std::array<std::int16_t, quarterTurn + 1> sines{};
  for (int angle = 0; angle <= quarterTurn; ++angle) {
    const double exact = exactSine(angle * std::numbers::pi / halfTurn);
    sines[angle] = static_cast<std::int16_t>(std::lround(exact * one));
  }
  return sines;
}

int wrappingMultiply(int a, int b) {
  return static_cast<int>(static_cast<unsigned>(a) * static_cast<unsigned>(b));
}

// Brings a product of two fixed-point numbers back to their scale.
int rescaled(int product) {
  return wrappingAdd(product, one / 2) >> 12;
}

int fixedProduct(int a, int b) {
  return rescaled(wrappingMultiply(a, b));
}

unsigned magnitudeOf(int value) {
  return value < 0 ? 0U - static_cast<unsigned>(value) : static_cast<unsigned>(value);
}

Vector3D linearPartOf(const std::array<int, 4>& row) {
  return {row[0], row[1], row[2]};
}

void checkElements(std::size_t length, int offset, std::size_t needed) {
  if (offset >= 0 && offset + needed <= length) return;
  throw IllegalArgumentException(fmt::format(
      "an array of length {} does not have {} elements from offset {}", length, needed, offset));
}

}  // namespace

int sine(int angle) {
  static const auto sines = tabulateSines();
  const int withinHalf = angle & (halfTurn - 1);
  const int value = sines[std::min(withinHalf, halfTurn - withinHalf)];
  return (angle & halfTurn) != 0 ? -value : value;
}

int cosine(int angle) {
  return sine(wrappingAdd(angle, quarterTurn));
}

int squareRoot(int number) {
  const double root = std::sqrt(static_cast<double>(static_cast<unsigned>(number)));
  return std::min(static_cast<int>(std::lround(root)), 0xffff);
}

int innerProduct(const Vector3D& a, const Vector3D& b) {
  return wrappingAdd(wrappingAdd(wrappingMultiply(a.x, b.x), wrappingMultiply(a.y, b.y)),
                     wrappingMultiply(a.z, b.z));
}

Vector3D outerProduct(const Vector3D& a, const Vector3D& b) {
  return {wrappingSubtract(wrappingMultiply(a.y, b.z), wrappingMultiply(a.z, b.y)),
          wrappingSubtract(wrappingMultiply(a.z, b.x), wrappingMultiply(a.x, b.z)),
          wrappingSubtract(wrappingMultiply(a.x, b.y), wrappingMultiply(a.y, b.x))};
}

Vector3D unit(const Vector3D& vector) {
  const unsigned bits = magnitudeOf(vector.x) | magnitudeOf(vector.y) | magnitudeOf(vector.z);
  if (bits == 0) return {0, 0, one};
  // With 15 bits in the longest component, the sum of the squares just fits 32 bits.
  const int excess = static_cast<int>(std::bit_width(bits)) - 15;
  const auto fit = [&](int value) { return excess > 0 ? value >> excess : value << -excess; };
  const Vector3D fitted{fit(vector.x), fit(vector.y), fit(vector.z)};
  const int length = squareRoot(innerProduct(fitted, fitted));
  return {fitted.x * one / length, fitted.y * one / length, fitted.z * one / length};
}

void AffineTrans::set(std::span<const int> elements, int offset) {
  checkElements(elements.size(), offset, elementCount);
  for (int row = 0; row < 3; ++row) setRow(row, elements.subspan(offset + 4 * row));
}

void AffineTrans::get(std::span<int> elements, int offset) const {
  checkElements(elements.size(), offset, elementCount);
  auto to = elements.begin() + offset;
  for (const auto& row : rows) to = std::ranges::copy(row, to).out;
}

void AffineTrans::setRow(int row, std::span<const int> elements) {
  checkElements(elements.size(), 0, 4);
  std::ranges::copy(elements.first<4>(), rows[row].begin());
}

void AffineTrans::setTranslation(const Vector3D& offset) {
  rows[0][3] = offset.x;
  rows[1][3] = offset.y;
  rows[2][3] = offset.z;
}

// Turns the axis `from` towards the axis `to`.
void AffineTrans::setRotationInPlane(int from, int to, int angle) {
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) rows[row][column] = row == column ? one : 0;
  }
  rows[from][from] = rows[to][to] = cosine(angle);
  rows[to][from] = sine(angle);
  rows[from][to] = -sine(angle);
}

// Rodrigues' formula.
void AffineTrans::setRotation(const Vector3D& axis, int angle) {
  const std::array<int, 3> along{axis.x, axis.y, axis.z};
  const int versine = one - cosine(angle);
  for (int i = 0; i < 3; ++i) {
    const int j = (i + 1) % 3;
    const int symmetric = fixedProduct(fixedProduct(along[i], along[j]), versine);
    const int skew = fixedProduct(along[(i + 2) % 3], sine(angle));
    rows[i][i] = cosine(angle) + fixedProduct(fixedProduct(along[i], along[i]), versine);
    rows[i][j] = symmetric - skew;
    rows[j][i] = symmetric + skew;
  }
}

void AffineTrans::lookAt(const Vector3D& position, const Vector3D& look, const Vector3D& up) {
  const auto rowAlong = [&](const Vector3D& axis) {
    const int shift = rescaled(wrappingSubtract(0, innerProduct(position, axis)));
    return std::array{axis.x, axis.y, axis.z, shift};
  };
  const Vector3D right = unit(outerProduct(look, up));
  rows = {rowAlong(right), rowAlong(unit(outerProduct(look, right))), rowAlong(unit(look))};
}

Vector3D AffineTrans::transform(const Vector3D& point) const {
  const auto by = [&](const std::array<int, 4>& row) {
    return wrappingAdd(rescaled(innerProduct(linearPartOf(row), point)), row[3]);
  };
  return {by(rows[0]), by(rows[1]), by(rows[2])};
}

void AffineTrans::listFields(Fields& fields) {
  fields("rows", rows);
}

AffineTrans operator*(const AffineTrans& a, const AffineTrans& b) {
  const auto columnOfB = [&](int column) {
    return Vector3D{b.rows[0][column], b.rows[1][column], b.rows[2][column]};
  };
  AffineTrans product;
  for (int row = 0; row < 3; ++row) {
    const Vector3D left = linearPartOf(a.rows[row]);
    for (int column = 0; column < 3; ++column) {
      product.rows[row][column] = rescaled(innerProduct(left, columnOfB(column)));
    }
  }
  product.setTranslation(a.transform(columnOfB(3)));
  return product;
}

}  // namespace candybar::mascot
