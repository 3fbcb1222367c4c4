// A phone to render and pick on, and small scenes for it.
#pragma once

#include <array>
#include <initializer_list>
#include <vector>

#include "m3g/appearance/appearance.h"
#include "m3g/appearance/background.h"
#include "m3g/appearance/compositing_mode.h"
#include "m3g/appearance/image2d.h"
#include "m3g/appearance/material.h"
#include "m3g/appearance/polygon_mode.h"
#include "m3g/appearance/texture2d.h"
#include "m3g/geometry/triangle_strip_array.h"
#include "m3g/nodes/camera.h"
#include "m3g/nodes/light.h"
#include "m3g/nodes/morphing_mesh.h"
#include "m3g/nodes/skinned_mesh.h"
#include "m3g/nodes/sprite3d.h"
#include "m3g/nodes/world.h"
#include "m3g/render/graphics3d.h"
#include "phone/platform.h"
#include "rms/record_database.h"
#include "support/pictures.h"

namespace candybar::m3g::rendering {

constexpr int red = static_cast<int>(0xffff0000);
constexpr int green = static_cast<int>(0xff00ff00);
constexpr int blue = static_cast<int>(0xff0000ff);

// Its world is seen in parallel from z = 10, one unit to the pixel, with (0, 0) at the bottom left
// of a sheet that starts white.
struct Studio {
  explicit Studio(Size sheet = {4, 4}, bool strict = true)
      : platform(settingsWith(strict), {}, RecordDatabase::temporary()),
        g(Image::create(heap, sheet)->getGraphics(platform.graphics)) {
    const auto width = static_cast<float>(sheet.width);
    const auto height = static_cast<float>(sheet.height);
    camera->setParallel(height, width / height, 1, 21);
    camera->setTranslation(width / 2, height / 2, 10);
    world->addChild(camera);
    world->setActiveCamera(*camera);
  }
  ~Studio() { platform.release(); }

  static Settings settingsWith(bool strict) {
    Settings settings;
    settings.strict = strict;
    return settings;
  }

  Ref<VertexArray> shorts(const std::vector<std::int16_t>& xyz) {
    const int count = static_cast<int>(xyz.size() / 3);
    Ref<VertexArray> array = VertexArray::create(heap, count, 3, 2);
    array->setShorts(0, count, xyz);
    return array;
  }

  Ref<VertexBuffer> vertices(const std::vector<std::int16_t>& xyz, int color = -1) {
    Ref<VertexBuffer> buffer = VertexBuffer::create(heap);
    buffer->setPositions(shorts(xyz).get(), 1, {});
    buffer->setDefaultColor(color);
    return buffer;
  }

  // As a strip that faces the camera, with a texture laid over it once.
  Ref<VertexBuffer> corners(Rect area, int color = -1) {
    const auto left = static_cast<std::int16_t>(area.x);
    const auto right = static_cast<std::int16_t>(area.right());
    const auto low = static_cast<std::int16_t>(area.y);
    const auto high = static_cast<std::int16_t>(area.bottom());
    Ref<VertexBuffer> buffer =
        vertices({left, high, 0, left, low, 0, right, high, 0, right, low, 0}, color);
    buffer->setTexCoords(0, shorts({0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, 0}).get(), 1, {});
    return buffer;
  }

  Ref<TriangleStripArray> strip(int length = 4) {
    return TriangleStripArray::createImplicit(heap, 0, std::array{length});
  }

  Ref<Appearance> look() {
    Ref<Appearance> appearance = Appearance::create(heap);
    appearance->setCompositingMode(CompositingMode::create(heap).get());
    appearance->setPolygonMode(PolygonMode::create(heap).get());
    return appearance;
  }

  template <class T>
  Ref<T> add(Ref<T> node) {
    world->addChild(node);
    return node;
  }

  Ref<Mesh> addQuad(Rect area, int color, float z = 0) {
    Ref<Mesh> mesh = Mesh::createSingle(*corners(area, color), *strip(), look().get());
    mesh->setTranslation(0, 0, z);
    return add(mesh);
  }

  Ref<Image2D> image(int format, const Picture& rows) {
    return Image2D::createFromImage(format, *easel.image(rows));
  }

  // A strip of random triangles near the origin: plain, morphing or skinned.
  Ref<Mesh> randomMesh(Dice& dice, int color) {
    const int count = dice.between(3, 40);
    const auto cloud = [&] {
      std::vector<std::int16_t> xyz(3 * count);
      for (std::int16_t& value : xyz) value = static_cast<std::int16_t>(dice.between(-100, 100));
      return vertices(xyz, color);
    };
    const Ref<VertexBuffer> base = cloud();
    const float scale = dice.oneIn(4) ? -0.05F : 0.04F;
    base->setPositions(base->getPositions({}), scale, std::array{between(dice, -2, 2), 1.0F, 0.0F});
    if (dice.oneIn(3)) return Mesh::createSingle(*base, *strip(count), look().get());
    if (dice.oneIn(2)) {
      const std::array targets{cloud(), cloud()};
      const Ref<MorphingMesh> mesh = MorphingMesh::createSingle(
          *base, std::array{targets[0].get(), targets[1].get()}, *strip(count), look().get());
      mesh->setWeights(std::array{between(dice, -1, 1), between(dice, -1, 1)});
      return mesh;
    }
    const Ref<Group> skeleton = Group::create(heap);
    const Ref<Group> limb = Group::create(heap);
    skeleton->addChild(limb);
    scatter(dice, *limb, 3);
    const Ref<SkinnedMesh> mesh =
        SkinnedMesh::createSingle(*base, *strip(count), look().get(), *skeleton);
    mesh->addTransform(*skeleton, 2, 0, dice.between(1, count));
    mesh->addTransform(*limb, 5, 1, dice.between(1, count - 1));
    scatter(dice, *skeleton, 3);
    scatter(dice, *limb, 3);
    return mesh;
  }

  static float between(Dice& dice, int low, int high) {
    return static_cast<float>(dice.between(100 * low, 100 * high)) / 100;
  }

  static void scatter(Dice& dice, Node& node, int reach) {
    std::array<float, 6> numbers{};
    for (float& number : numbers) number = between(dice, -reach, reach);
    node.setTranslation(numbers[0], numbers[1], numbers[2]);
    node.setOrientation(between(dice, 0, 360), numbers[3], numbers[4], numbers[5] + 0.001F);
  }

  Picture picture() const { return pictureOf(g->target()); }

  Picture render() {
    g3d.bindTarget(*g);
    try {
      g3d.renderWorld(*world);
    } catch (...) {
      g3d.releaseTarget();
      throw;
    }
    g3d.releaseTarget();
    return picture();
  }

  Easel easel;
  Platform platform;
  Heap& heap = platform.machine.heap;
  Graphics3D& g3d = platform.graphics3d();
  Ref<Graphics> g;
  Ref<World> world = World::create(heap);
  Ref<Camera> camera = Camera::create(heap);
};

}  // namespace candybar::m3g::rendering
