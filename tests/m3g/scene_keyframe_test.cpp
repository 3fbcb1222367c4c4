// Scene graphs in keyframes, with no guest.

#include "base/state_error.h"
#include "lcdui/display.h"
#include "m3g/nodes/light.h"
#include "m3g/nodes/morphing_mesh.h"
#include "m3g/nodes/sprite3d.h"
#include "phone/keyframe/reader.h"
#include "phone/keyframe/stored_classes.h"
#include "phone/keyframe/writer.h"
#include "phone/platform.h"
#include "rms/record_database.h"
#include "support/catch.h"
#include "workshop.h"

namespace candybar::m3g {
namespace {

using Handles = std::vector<Ref<Object3D>>;

struct OwnPlatform {
  Platform platform{{}, {}, RecordDatabase::temporary()};
};

struct Keyframes : OwnPlatform, Workshop {
  Keyframes() : Workshop(platform.machine.heap) {}

  std::string save(Handles handles) {
    KeyframeWriter writer(heap);
    writer.beginRecord();
    writer("handles", handles);
    writer.key("objects");
    writer.listObjects();
    writer.end();
    return writer.takeBytes();
  }

  Handles load(std::string_view keyframe) {
    KeyframeReader reader(heap, keyframe, [this](std::string_view name) {
      const auto found = std::ranges::find(storedM3gClasses(), name, &StoredClass::name);
      return found != storedM3gClasses().end() ? found->makeBlank(platform) : nullptr;
    });
    Handles handles;
    reader.beginRecord();
    reader.key("objects");
    reader.findObjects();
    reader.notNull("handles", handles);
    return handles;
  }

  Ref<Image2D> anyImage(int format, Size size, int colors) {
    const std::vector<Argb> palette = dice.pixels(colors, Opacity::translucent);
    std::vector<Argb> pixels(size.area());
    std::ranges::generate(pixels, [&] { return dice.anyOf(palette); });
    return Image2D::createFromImage(format, *Image::createRGBImage(heap, pixels, size, true));
  }

  Ref<Appearance> anyAppearance() {
    Ref<Appearance> appearance = Appearance::create(heap);
    appearance->setLayer(dice.between(-63, 63));
    appearance->setCompositingMode(CompositingMode::create(heap).get());
    appearance->setFog(Fog::create(heap).get());
    appearance->setMaterial(Material::create(heap).get());
    appearance->setPolygonMode(PolygonMode::create(heap).get());
    appearance->setTexture(1, Texture2D::create(*anyImage(Image2D::RGBA, {2, 2}, 3)).get());
    return appearance;
  }

  // Some of its nodes, in any order, and then the world.
  Handles anyWorld(int groupCount) {
    const auto world = World::create(heap);
    const auto vertices = VertexBuffer::create(heap);
    vertices->setPositions(VertexArray::create(heap, 3, 3, 2).get(), 2, std::array{1.F, 2.F, 3.F});
    vertices->setColors(VertexArray::create(heap, 3, 4, 1).get());
    const auto appearance = anyAppearance();
    const auto skin = SkinnedMesh::createSingle(*vertices, *triangle(), nullptr, *group());
    std::vector<Group*> groups{world.get(), skin->getSkeleton()};
    while (std::ssize(groups) < groupCount) groups.push_back(&addGroup(*dice.anyOf(groups)));
    world->addChild(skin);

    const auto camera = Camera::create(heap);
    camera->setPerspective(60, 1, 1, 9);
    world->setActiveCamera(*camera);
    world->setBackground(Background::create(heap).get());
    const auto parameters = UserParameters::create(heap);
    parameters->add(5, std::array<std::int8_t, 2>{1, 2});
    world->setUserObject(parameters.get());
    const std::array<Ref<Node>, 5> leaves{
        camera, Light::create(heap), Mesh::createSingle(*vertices, *triangle(), appearance.get()),
        MorphingMesh::createSingle(*vertices, std::array{vertices.get()}, *triangle(), nullptr),
        Sprite3D::create(true, *anyImage(Image2D::ALPHA, {3, 1}, 2), appearance.get())};
    for (const Ref<Node>& leaf : leaves) dice.anyOf(groups)->addChild(leaf);

    Handles handles;
    for (Group* node : groups) {
      placeAnywhere(*node);
      const Transform matrix(dice.anyOf(groups)->composite());
      if (dice.oneIn(3)) node->setTransform(&matrix);
      Group* reference = dice.anyOf(groups);
      if (reference != node) node->setAlignment(reference, Node::ORIGIN, nullptr, Node::NONE);
      if (node->isWithin(*skin)) skin->addTransform(*node, dice.between(1, 9), 0, 3);
      handles.emplace_back(dice.anyOf(groups));
    }
    handles.emplace_back(world);
    return handles;
  }
};

TEST_CASE_METHOD(Keyframes, "Any scene graph is loaded as it was saved", "[scene keyframes]") {
  for (int round = 0; round < 20; ++round) {
    const std::size_t atFirst = heap.used();
    const Handles saved = anyWorld(12);
    const std::size_t charge = heap.used() - atFirst;
    const std::string keyframe = save(saved);
    const Handles loaded = load(keyframe);
    REQUIRE(heap.used() == atFirst + 2 * charge);
    REQUIRE(save(loaded) == keyframe);
    for (std::size_t i = 0; i < saved.size(); ++i) {
      REQUIRE(loaded[i]->as<Node>()->transformTo(*loaded.back()->as<Node>()) ==
              saved[i]->as<Node>()->transformTo(*saved.back()->as<Node>()));
    }
  }
}

TEST_CASE_METHOD(Keyframes, "The deepest tree and a long chain of alignments can be loaded",
                 "[scene keyframes]") {
  const auto root = group();
  Group* last = root.get();
  for (int level = 1; level < limits::sceneDepth; ++level) last = &addGroup(*last);
  for (int link = 0; link < 1000; ++link) {
    Group& next = addGroup(*root);
    last->setAlignment(&next, Node::ORIGIN, nullptr, Node::NONE);
    last = &next;
  }
  const std::string keyframe = save({root});
  CHECK(save(load(keyframe)) == keyframe);
}

TEST_CASE_METHOD(Keyframes, "An image of few colours takes a byte for each pixel",
                 "[scene keyframes]") {
  const int format = GENERATE(range(Image2D::ALPHA, Image2D::RGBA + 1));
  const int colors = GENERATE(1, 256, 2000);
  const auto image = anyImage(format, {64, 64}, colors);
  const std::string keyframe = save({image});
  CHECK(keyframe.size() < 1400 + 64 * 64 * (colors <= 256 ? 1 : bytesPerPixel(format)));
  CHECK(std::ranges::equal(load(keyframe)[0]->as<Image2D>()->pixels(), image->pixels()));
}

// Most references and constants are one byte long, so this joins the objects in all sorts of ways.
TEST_CASE_METHOD(Keyframes, "A damaged scene graph is refused, or is a sound one",
                 "[scene keyframes]") {
  const std::string keyframe = save(anyWorld(6));
  std::vector<std::size_t> places;
  for (std::size_t place = 1; place < keyframe.size(); ++place) {
    if (keyframe[place] > 0 && keyframe[place] < 32) places.push_back(place);
  }
  const std::size_t used = heap.used();
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    std::string damaged = keyframe;
    damaged[dice.anyOf(places)] = static_cast<char>(dice.between(0, 31));
    try {
      for (const Ref<Object3D>& handle : load(damaged)) {
        const Ref<Object3D> twin = handle->duplicate();
        REQUIRE(twin->reachable().size() == handle->reachable().size());
      }
    } catch (const StateError&) {
      ++refused;
    } catch (const IllegalArgumentException&) {
      ++refused;
    }
    REQUIRE(heap.used() == used);
  }
  CHECK(refused > 30);
  CHECK(refused < 270);
}

}  // namespace
}  // namespace candybar::m3g
