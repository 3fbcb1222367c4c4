// Three-component vectors, one for each lane.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_TRIPLES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_TRIPLES_H
#undef CANDYBAR_RASTER_TRIPLES_H
#else
#define CANDYBAR_RASTER_TRIPLES_H
#endif

#include <hwy/highway.h>

#include "raster/math.h"
#include "raster/simd/lanes.h"
#include "raster/vector_array.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

// Three coordinates, or red, green and blue.
struct Triples {
  Floats x;
  Floats y;
  Floats z;
};

HWY_INLINE Triples triples(const Vec3& value) {
  return {floats(value.x), floats(value.y), floats(value.z)};
}

HWY_INLINE Triples channelsOf(Argb color) {
  return {floats(color >> 16 & 0xff), floats(color >> 8 & 0xff), floats(color & 0xff)};
}

HWY_INLINE Triples plus(const Triples& a, const Triples& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Triples times(const Triples& a, const Triples& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}

HWY_INLINE Triples times(const Triples& a, Floats factor) {
  return {a.x * factor, a.y * factor, a.z * factor};
}

HWY_INLINE Triples negated(const Triples& a) {
  return {hn::Neg(a.x), hn::Neg(a.y), hn::Neg(a.z)};
}

HWY_INLINE Floats dot(const Triples& a, const Triples& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

HWY_INLINE Triples normalised(const Triples& a) {
  return times(a, floats(1) / hn::Sqrt(dot(a, a)));
}

// A component that is not there is 0.
HWY_INLINE Triples loadTriples(const VectorArray& array, int index) {
  return {hn::LoadU(df, array.component(0) + index), hn::LoadU(df, array.component(1) + index),
          array.components() > 2 ? hn::LoadU(df, array.component(2) + index) : floats(0)};
}

template <class Matrix>
HWY_INLINE Floats rowTimesVector(const Matrix& m, int row, const Triples& vector) {
  return dot({floats(m[0][row]), floats(m[1][row]), floats(m[2][row])}, vector);
}

HWY_INLINE Floats rowTimesPoint(const Mat4& m, int row, const Triples& point) {
  return rowTimesVector(m, row, point) + floats(m[3][row]);
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
