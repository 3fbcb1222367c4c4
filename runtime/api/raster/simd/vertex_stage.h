// Everything that is done to each vertex: morphing, skinning, transforms, lighting and projection.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_VERTEX_STAGE_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_VERTEX_STAGE_H
#undef CANDYBAR_RASTER_VERTEX_STAGE_H
#else
#define CANDYBAR_RASTER_VERTEX_STAGE_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <cmath>

#include "raster/kernels.h"
#include "raster/simd/lanes.h"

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

// OpenGL 1.3's lighting equation, in eye space, with channels from 0 to 255.
class Illumination {
public:
  HWY_INLINE Illumination(const Lighting& lighting, const Triples& position, const Triples& normal)
      : material_(lighting.material),
        shines_((material_.specular & ~alphaMask) != 0),
        position_(position),
        normal_(normal),
        toCamera_(shines_ && lighting.localCamera ? normalised(negated(position))
                                                  : Triples{floats(0), floats(0), floats(1)}),
        ambient_(channelsOf(0)),
        diffuse_(ambient_),
        specular_(ambient_) {}

  HWY_INLINE void add(const Light& light) {
    if (light.kind == Light::Kind::ambient) {
      ambient_ = plus(ambient_, triples(light.color));
    } else if (light.kind == Light::Kind::directional) {
      addRays(light, negated(triples(light.direction)), floats(1));
    } else {
      addLamp(light);
    }
  }

  HWY_INLINE Triples color(const Triples& vertexColor) const {
    const bool tracks = material_.tracksVertexColor;
    Triples sum = channelsOf(material_.emissive);
    sum = plus(sum, times(ambient_, tracks ? vertexColor : channelsOf(material_.ambient)));
    sum = plus(sum, times(diffuse_, tracks ? vertexColor : channelsOf(material_.diffuse)));
    return plus(sum, times(specular_, channelsOf(material_.specular)));
  }

private:
  HWY_INLINE void addLamp(const Light& light) {
    const Triples offset = plus(triples(light.position), negated(position_));
    const Floats square = dot(offset, offset);
    const Floats distance = hn::Sqrt(square);
    const Triples toLight = times(offset, floats(1) / distance);
    Floats strength = floats(1) / (floats(light.constantAttenuation) +
                                   floats(light.linearAttenuation) * distance +
                                   floats(light.quadraticAttenuation) * square);
    if (light.kind == Light::Kind::spot) {
      const Floats cosine = hn::Neg(dot(toLight, triples(light.direction)));
      strength = hn::IfThenElseZero(cosine >= floats(light.spotCosine),
                                    strength * raised(cosine, light.spotExponent));
    }
    addRays(light, toLight, strength);
  }

  HWY_INLINE void addRays(const Light& light, const Triples& toLight, Floats strength) {
    const Floats facing = dot(normal_, toLight);
    const auto isLit = facing > floats(0);
    const Triples color = triples(light.color);
    diffuse_ = plus(diffuse_, times(color, hn::IfThenElseZero(isLit, facing * strength)));
    if (!shines_) return;
    const Triples halfway = plus(toLight, toCamera_);
    const Floats cosine = dot(normal_, halfway) / hn::Sqrt(dot(halfway, halfway));
    const Floats highlight = raised(cosine, material_.shininess) * strength;
    specular_ = plus(specular_, times(color, hn::IfThenElseZero(isLit, highlight)));
  }

  const Material& material_;
  bool shines_;
  Triples position_;
  Triples normal_;
  Triples toCamera_;
  Triples ambient_;
  Triples diffuse_;
  Triples specular_;
};

HWY_INLINE void storeColors(const Triples& color, Floats alpha, float* to) {
  const Ints bits = hn::ShiftLeft<24>(rounded(limitedTo(alpha, 255))) |
                    hn::ShiftLeft<16>(rounded(limitedTo(color.x, 255))) |
                    hn::ShiftLeft<8>(rounded(limitedTo(color.y, 255))) |
                    rounded(limitedTo(color.z, 255));
  hn::Store(hn::BitCast(df, bits), df, to);
}

HWY_INLINE void shadeVertices(const VertexArrays& arrays, int index, const Triples& point,
                              float* to) {
  Triples color = channelsOf(arrays.defaultColor);
  Floats alpha = floats(arrays.defaultColor >> 24);
  if (const VectorArray* array = arrays.colors) {
    color = loadTriples(*array, index);
    alpha = array->components() > 3 ? hn::LoadU(df, array->component(3) + index) : floats(255);
  }
  if (!arrays.lighting) {
    return storeColors(color, alpha * floats(arrays.alphaFactor), to + slot::frontColor);
  }

  const Lighting& lighting = *arrays.lighting;
  if (!lighting.material.tracksVertexColor) alpha = floats(lighting.material.diffuse >> 24);
  const Triples position{rowTimesPoint(arrays.modelView, 0, point),
                         rowTimesPoint(arrays.modelView, 1, point),
                         rowTimesPoint(arrays.modelView, 2, point)};
  Triples normal{floats(0), floats(0), floats(1)};
  if (arrays.normals != nullptr) normal = loadTriples(*arrays.normals, index);
  normal = normalised({rowTimesVector(lighting.normalMatrix, 0, normal),
                       rowTimesVector(lighting.normalMatrix, 1, normal),
                       rowTimesVector(lighting.normalMatrix, 2, normal)});
  const int lastSide = lighting.twoSided ? slot::backColor : slot::frontColor;
  for (int side = slot::frontColor; side <= lastSide; side += slot::step) {
    Illumination illumination(lighting, position, normal);
    for (const Light& light : lighting.lights) illumination.add(light);
    storeColors(illumination.color(color), alpha * floats(arrays.alphaFactor), to + side);
    normal = negated(normal);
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
