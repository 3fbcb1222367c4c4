// What is done to the place of each vertex: morphing, skinning, transforming and projecting.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_VERTEX_STAGES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_VERTEX_STAGES_H
#undef CANDYBAR_RASTER_VERTEX_STAGES_H
#else
#define CANDYBAR_RASTER_VERTEX_STAGES_H
#endif

#include <hwy/highway.h>

#include "raster/kernels.h"
#include "raster/simd/lighting.h"
#include "raster/simd/triples.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

inline void addMorph(const float* base, const float* target, float weight, int count, float* sum) {
  for (int i = 0; i < count; i += lanes) {
    const Floats change = hn::LoadU(df, target + i) - hn::LoadU(df, base + i);
    hn::StoreU(hn::LoadU(df, sum + i) + floats(weight) * change, df, sum + i);
  }
}

inline void addBone(const VectorArray& source, const Skin::BoneWeights& batch, const Mat4& bone,
                    VectorArray& sum) {
  for (int lane = 0; lane < vertexBatch; lane += lanes) {
    const int index = batch.firstVertex + lane;
    const Floats weight = hn::LoadU(df, batch.weights.data() + lane);
    const Triples point = loadTriples(source, index);
    for (int row = 0; row < 3; ++row) {
      float* values = sum.component(row) + index;
      // A bone that is not finite must not spoil the vertices that it does not move.
      const Floats share =
          hn::IfThenZeroElse(weight == floats(0), weight * rowTimesPoint(bone, row, point));
      hn::StoreU(hn::LoadU(df, values) + share, df, values);
    }
  }
}

HWY_INLINE void mapTexture(const TexCoordArray& coords, int index, float* to) {
  const Triples point = coords.array != nullptr ? loadTriples(*coords.array, index) : channelsOf(0);
  hn::Store(bounded(rowTimesPoint(coords.matrix, 0, point)), df, to + slot::s);
  hn::Store(bounded(rowTimesPoint(coords.matrix, 1, point)), df, to + slot::t);
  hn::Store(bounded(rowTimesPoint(coords.matrix, 3, point)), df, to + slot::q);
}

inline void transform(const VertexArrays& arrays, const VertexRange& range) {
  const Mat4 toClip = arrays.projection * arrays.modelView;
  for (int i = 0; i < static_cast<int>(range.count); i += lanes) {
    const int index = range.firstIndex + i;
    float* to = range.batches + vertexOffset(i);
    const Triples point = loadTriples(*arrays.positions, index);
    for (int row = 0; row < 4; ++row) {
      hn::Store(rowTimesPoint(toClip, row, point), df, to + slot::x + row * slot::step);
    }
    hn::Store(bounded(hn::Neg(rowTimesPoint(arrays.modelView, 2, point))), df, to + slot::fog);
    for (int unit = 0; unit < textureUnits; ++unit) {
      mapTexture(arrays.texCoords[unit], index, to + unit * slot::nextUnit);
    }
    shadeVertices(arrays, index, point, to);
  }
}

template <class Mask>
HWY_INLINE Ints bitsIf(Mask mask, int bits) {
  return hn::IfThenElseZero(hn::RebindMask(di, mask), ints(bits));
}

// Stores the subpixel along one axis, and returns that axis's part of the outcode.
HWY_INLINE Ints projectAxis(const Axis& axis, int end, int subpixels, Floats coordinate, Floats w,
                            Floats inverseW, int before, int after, float* to) {
  const Floats timesW = coordinate * floats(axis.scale) + w * floats(axis.centre);
  const Floats pixel = clamped(timesW * inverseW, floats(axis.guardLow), floats(axis.guardHigh));
  hn::Store(hn::BitCast(df, rounded(pixel * floats(subpixels)) - ints(subpixels / 2)), df, to);
  // The band is a pixel narrower here, so that rounding cannot pass what the clipper would cut.
  return bitsIf(timesW < floats(0), before) | bitsIf(timesW > w * floats(end), after) |
         bitsIf(hn::Or(pixel<floats(axis.guardLow + 1), pixel> floats(axis.guardHigh - 1)),
                outside::guardBand);
}

inline void project(const Layer& layer, float* batches, int count) {
  const int subpixels = 1 << layer.subpixelBits;
  for (int i = 0; i < count; i += lanes) {
    float* vertex = batches + vertexOffset(i);
    float* own = vertex + layer.slotOffset;
    Floats x = hn::Load(df, vertex + slot::x);
    Floats y = hn::Load(df, vertex + slot::y);
    Floats z = hn::Load(df, vertex + slot::z);
    Floats w = hn::Load(df, vertex + slot::w);
    const auto inRange = hn::Abs(x) + hn::Abs(y) + hn::Abs(z) + hn::Abs(w) < floats(floatLimit);
    x = hn::IfThenElseZero(inRange, x);
    y = hn::IfThenElseZero(inRange, y);
    z = hn::IfThenElseZero(inRange, z);
    w = hn::IfThenElseZero(inRange, w);

    const Floats inverseW = floats(1) / hn::Max(w, floats(leastW));
    const Floats depth = clamped(z * inverseW, floats(-1), floats(1));
    hn::Store(inverseW, df, vertex + slot::inverseW);
    hn::Store(depth * floats(layer.depthScale) + floats(layer.depthCentre), df,
              vertex + slot::depth);
    const Ints outcode = projectAxis(layer.x, layer.scissor.right(), subpixels, x, w, inverseW,
                                     outside::left, outside::right, own + slot::screenX) |
                         projectAxis(layer.y, layer.scissor.bottom(), subpixels, y, w, inverseW,
                                     outside::above, outside::below, own + slot::screenY) |
                         bitsIf(z < hn::Neg(w), outside::nearPlane) |
                         bitsIf(z > w, outside::farPlane) |
                         bitsIf(w < floats(leastW), outside::guardBand) |
                         bitsIf(hn::Not(inRange), outside::floatRange);
    hn::Store(hn::BitCast(df, outcode), df, own + slot::outcode);
  }
}

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
