// M3G's classes that a keyframe can hold, and how a blank object of each is made.

#include "m3g/animation/animation_track.h"
#include "m3g/geometry/triangle_strip_array.h"
#include "m3g/nodes/light.h"
#include "m3g/nodes/morphing_mesh.h"
#include "m3g/nodes/skinned_mesh.h"
#include "m3g/nodes/sprite3d.h"
#include "m3g/nodes/world.h"
#include "m3g/render/graphics3d.h"
#include "m3g/render/ray_intersection.h"
#include "phone/keyframe/stored_classes.h"
#include "phone/platform.h"

namespace candybar {
namespace m3g {
namespace {

template <class T>
Ref<T> makeDefault(Platform& platform) {
  return T::create(platform.machine.heap);
}

template <class T>
constexpr StoredClass byDefault = madeBy([](Platform& p) { return makeDefault<T>(p); });

Ref<Image2D> oneTexel(Platform& platform) {
  return Image2D::create(platform.machine.heap, Image2D::RGB, {1, 1});
}

Ref<TriangleStripArray> oneTriangle(Platform& platform) {
  return TriangleStripArray::createImplicit(platform.machine.heap, 0, std::array{3});
}

constexpr StoredClass m3gClasses[] = {
    byDefault<UserParameters>,

    byDefault<AnimationController>,
    madeBy([](Platform& p) { return AnimationTrack::createBlank(p.machine.heap); }),
    madeBy([](Platform& p) { return KeyframeSequence::createBlank(p.machine.heap); }),

    byDefault<Appearance>,
    byDefault<Background>,
    byDefault<CompositingMode>,
    byDefault<Fog>,
    byDefault<Material>,
    byDefault<PolygonMode>,
    madeBy([](Platform& p) { return oneTexel(p); }),
    madeBy([](Platform& p) { return Texture2D::create(*oneTexel(p)); }),

    byDefault<VertexBuffer>,
    madeBy([](Platform& p) { return VertexArray::create(p.machine.heap, 1, 2, 1); }),
    madeBy([](Platform& p) { return oneTriangle(p); }),

    byDefault<Camera>,
    byDefault<Group>,
    byDefault<Light>,
    byDefault<World>,
    madeBy([](Platform& p) { return Sprite3D::create(false, *oneTexel(p), nullptr); }),
    madeBy([](Platform& p) {
      return Mesh::createSingle(*makeDefault<VertexBuffer>(p), *oneTriangle(p), nullptr);
    }),
    madeBy([](Platform& p) {
      const Ref<VertexBuffer> base = makeDefault<VertexBuffer>(p);
      return MorphingMesh::createSingle(*base, std::array{base.get()}, *oneTriangle(p), nullptr);
    }),
    madeBy([](Platform& p) {
      return SkinnedMesh::createSingle(*makeDefault<VertexBuffer>(p), *oneTriangle(p), nullptr,
                                       *makeDefault<Group>(p));
    }),

    madeBy([](Platform& p) { return p.makeGraphics3d(); }),
    byDefault<RayIntersection>,
};

}  // namespace
}  // namespace m3g

std::span<const StoredClass> storedM3gClasses() {
  return m3g::m3gClasses;
}

}  // namespace candybar
