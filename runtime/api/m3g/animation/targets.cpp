#include "m3g/animation/targets.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/limits.h"
#include "m3g/animation/animation_track.h"
#include "m3g/appearance/background.h"
#include "m3g/appearance/fog.h"
#include "m3g/appearance/material.h"
#include "m3g/appearance/texture2d.h"
#include "m3g/geometry/vertex_buffer.h"
#include "m3g/nodes/camera.h"
#include "m3g/nodes/light.h"
#include "m3g/nodes/morphing_mesh.h"
#include "m3g/nodes/sprite3d.h"

namespace candybar::m3g {
namespace {

using Track = AnimationTrack;
using View = Camera::ViewVolume;
using Value = const AnimatedValue&;

constexpr float leastPositive = std::numeric_limits<float>::min();
constexpr int mostInt = std::numeric_limits<int>::max();

float upTo(float most, Value value) {
  return std::clamp(value[0], 0.0F, most);
}

int rounded(double value, int least = -mostInt - 1, int most = mostInt) {
  return static_cast<int>(std::clamp<double>(std::floor(value + 0.5), least, most));
}

Argb channelOf(float level) {
  return rounded(level * 255.0, 0, 255);
}

int withRgb(Argb color, Value rgb) {
  return static_cast<int>((color & 0xff000000) | channelOf(rgb[0]) << 16 | channelOf(rgb[1]) << 8 |
                          channelOf(rgb[2]));
}

int withAlpha(Argb color, Value alpha) {
  return static_cast<int>((color & 0x00ffffff) | channelOf(alpha[0]) << 24);
}

// Two components move the rectangle, and four also set its sides.
Rect cropped(Rect crop, Value value, int leastSide, int mostSide) {
  crop.x = rounded(value[0]);
  crop.y = rounded(value[1]);
  if (value.count == 4) {
    crop.width = rounded(value[2], leastSide, mostSide);
    crop.height = rounded(value[3], leastSide, mostSide);
  }
  return crop;
}

void setRgb(Material& material, int target, Value rgb) {
  material.setColor(target, withRgb(material.getColor(target), rgb));
}

void setView(Camera& camera, float View::* parameter, Value value) {
  constexpr float belowHalfTurn = 179.99998F;
  View view = camera.viewVolume();
  view.*parameter = value[0];
  view.fovy = std::max(view.fovy, leastPositive);
  if (camera.projectionType() == Camera::PARALLEL) {
    camera.setParallel(view.fovy, view.aspectRatio, view.near, view.far);
  } else if (camera.projectionType() == Camera::PERSPECTIVE) {
    camera.setPerspective(std::min(view.fovy, belowHalfTurn), view.aspectRatio,
                          std::max(view.near, leastPositive), std::max(view.far, leastPositive));
  }
}

// The entry for a lambda that sets the property of a T.
template <class T, class Set>
constexpr AnimationTarget of(int property, Set /*set*/) {
  return {property, &T::info,
          [](Object3D& object, Value value) { Set()(static_cast<T&>(object), value); }};
}

// The commonest come first.
constexpr AnimationTarget animationTargets[] = {
    of<Transformable>(Track::ORIENTATION,
                      [](auto& t, Value v) { t.setQuaternion({v[3], v[0], v[1], v[2]}); }),
    of<Transformable>(Track::TRANSLATION,
                      [](auto& t, Value v) { t.setTranslation(v[0], v[1], v[2]); }),
    of<Transformable>(Track::SCALE,
                      [](auto& t, Value v) {
                        v.count == 1 ? t.setScale(v[0], v[0], v[0]) : t.setScale(v[0], v[1], v[2]);
                      }),

    of<Node>(Track::ALPHA, [](auto& n, Value v) { n.setAlphaFactor(upTo(1, v)); }),
    of<Node>(Track::PICKABILITY, [](auto& n, Value v) { n.setPickingEnable(v[0] >= 0.5F); }),
    of<Node>(Track::VISIBILITY, [](auto& n, Value v) { n.setRenderingEnable(v[0] >= 0.5F); }),

    {Track::MORPH_WEIGHTS, &MorphingMesh::info, nullptr},

    of<Camera>(Track::FIELD_OF_VIEW, [](auto& c, Value v) { setView(c, &View::fovy, v); }),
    of<Camera>(Track::NEAR_DISTANCE, [](auto& c, Value v) { setView(c, &View::near, v); }),
    of<Camera>(Track::FAR_DISTANCE, [](auto& c, Value v) { setView(c, &View::far, v); }),

    of<Light>(Track::COLOR, [](auto& l, Value v) { l.setColor(withRgb(0, v)); }),
    of<Light>(Track::INTENSITY, [](auto& l, Value v) { l.setIntensity(v[0]); }),
    of<Light>(Track::SPOT_ANGLE, [](auto& l, Value v) { l.setSpotAngle(upTo(90, v)); }),
    of<Light>(Track::SPOT_EXPONENT, [](auto& l, Value v) { l.setSpotExponent(upTo(128, v)); }),

    of<Sprite3D>(Track::CROP,
                 [](auto& s, Value v) {
                   s.setCrop(cropped(s.crop(), v, -limits::spriteCropSide, limits::spriteCropSide));
                 }),

    of<Material>(Track::AMBIENT_COLOR, [](auto& m, Value v) { setRgb(m, Material::AMBIENT, v); }),
    of<Material>(Track::DIFFUSE_COLOR, [](auto& m, Value v) { setRgb(m, Material::DIFFUSE, v); }),
    of<Material>(Track::EMISSIVE_COLOR, [](auto& m, Value v) { setRgb(m, Material::EMISSIVE, v); }),
    of<Material>(Track::SPECULAR_COLOR, [](auto& m, Value v) { setRgb(m, Material::SPECULAR, v); }),
    of<Material>(Track::SHININESS, [](auto& m, Value v) { m.setShininess(upTo(128, v)); }),
    of<Material>(Track::ALPHA,
                 [](auto& m, Value v) {
                   m.setColor(Material::DIFFUSE, withAlpha(m.getColor(Material::DIFFUSE), v));
                 }),

    of<Texture2D>(Track::COLOR, [](auto& t, Value v) { t.setBlendColor(withRgb(0, v)); }),

    of<VertexBuffer>(Track::COLOR,
                     [](auto& b, Value v) { b.setDefaultColor(withRgb(b.getDefaultColor(), v)); }),
    of<VertexBuffer>(
        Track::ALPHA,
        [](auto& b, Value v) { b.setDefaultColor(withAlpha(b.getDefaultColor(), v)); }),

    of<Background>(Track::COLOR, [](auto& b, Value v) { b.setColor(withRgb(b.getColor(), v)); }),
    of<Background>(Track::ALPHA, [](auto& b, Value v) { b.setColor(withAlpha(b.getColor(), v)); }),
    of<Background>(Track::CROP,
                   [](auto& b, Value v) { b.setCrop(cropped(b.crop(), v, 0, mostInt)); }),

    of<Fog>(Track::COLOR, [](auto& f, Value v) { f.setColor(withRgb(0, v)); }),
    of<Fog>(Track::DENSITY, [](auto& f, Value v) { f.setDensity(std::max(v[0], 0.0F)); }),
    of<Fog>(Track::NEAR_DISTANCE, [](auto& f, Value v) { f.setLinear(v[0], f.getFarDistance()); }),
    of<Fog>(Track::FAR_DISTANCE, [](auto& f, Value v) { f.setLinear(f.getNearDistance(), v[0]); }),
};

}  // namespace

const AnimationTarget* findTarget(const Object3D& object, int property) {
  for (const AnimationTarget& target : animationTargets) {
    if (target.property == property && object.classInfo().isA(*target.owner)) return &target;
  }
  return nullptr;
}

}  // namespace candybar::m3g
