// The colours of vertices.

// This guard lets Highway include the file once for each instruction set.
#if defined(CANDYBAR_RASTER_LIGHTING_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CANDYBAR_RASTER_LIGHTING_H
#undef CANDYBAR_RASTER_LIGHTING_H
#else
#define CANDYBAR_RASTER_LIGHTING_H
#endif

#include <hwy/highway.h>

#include "raster/simd/triples.h"
#include "raster/vertices.h"

HWY_BEFORE_NAMESPACE();
namespace candybar::raster::HWY_NAMESPACE {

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

}  // namespace candybar::raster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
