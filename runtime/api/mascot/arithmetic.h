// Mascot Capsule's fixed-point arithmetic. 4096 is 1.0, and also a full turn. Sums and products
// wrap as Java's ints do.
#pragma once

#include <array>
#include <span>

namespace candybar {
class Fields;
}

namespace candybar::mascot {

constexpr int one = 4096;

int sine(int angle);
int cosine(int angle);

// Takes the number as unsigned, and rounds to the nearest, up to 65535.
int squareRoot(int number);

struct Vector3D {
  int x = 0;
  int y = 0;
  int z = 0;

  bool operator==(const Vector3D&) const = default;
};

// These two do not divide by 4096.
int innerProduct(const Vector3D& a, const Vector3D& b);
Vector3D outerProduct(const Vector3D& a, const Vector3D& b);

// The same direction with a length of 4096. That of a zero vector is the z axis.
Vector3D unit(const Vector3D& vector);

// The top three rows of a matrix. The last column is the translation, and is in whole units.
struct AffineTrans {
  static constexpr int elementCount = 12;

  static constexpr AffineTrans identity() {
    return {{{{one, 0, 0, 0}, {0, one, 0, 0}, {0, 0, one, 0}}}};
  }

  bool operator==(const AffineTrans&) const = default;

  // Row by row. They throw IllegalArgumentException unless twelve elements follow the offset.
  void set(std::span<const int> elements, int offset);
  void get(std::span<int> elements, int offset) const;

  // Throws IllegalArgumentException if there are fewer than four.
  void setRow(int row, std::span<const int> elements);

  void setIdentity() { *this = identity(); }
  void setTranslation(const Vector3D& offset);

  // These leave the translation as it is. An axis must have a length of 4096.
  void setRotationX(int angle) { setRotationInPlane(1, 2, angle); }
  void setRotationY(int angle) { setRotationInPlane(2, 0, angle); }
  void setRotationZ(int angle) { setRotationInPlane(0, 1, angle); }
  void setRotation(const Vector3D& axis, int angle);

  // From the world to the eye, where x points right, y down and z along `look`.
  void lookAt(const Vector3D& position, const Vector3D& look, const Vector3D& up);

  Vector3D transform(const Vector3D& point) const;

  void listFields(Fields& fields);

  std::array<std::array<int, 4>, 3> rows{};

private:
  void setRotationInPlane(int from, int to, int angle);
};

// Applies `b`, and then `a`.
AffineTrans operator*(const AffineTrans& a, const AffineTrans& b);

}  // namespace candybar::mascot
