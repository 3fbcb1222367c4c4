#include "m3g/loader/loader.h"

#include <stb_image_write.h>

#include <array>

#include "base/exceptions.h"
#include "m3g/animation/animation_track.h"
#include "m3g/appearance/appearance.h"
#include "m3g/appearance/background.h"
#include "m3g/model_writer.h"
#include "m3g/nodes/camera.h"
#include "m3g/nodes/light.h"
#include "m3g/nodes/morphing_mesh.h"
#include "m3g/nodes/skinned_mesh.h"
#include "m3g/nodes/sprite3d.h"
#include "m3g/nodes/world.h"
#include "support/bytes.h"
#include "support/catch.h"
#include "support/memory_resources.h"
#include "support/pictures.h"
#include "system/machine.h"

namespace candybar::m3g::writer {
namespace {

using Floats = std::vector<float>;
using Roots = std::vector<Ref<Object3D>>;

// A suite's files, and a phone that loads them. It checks that nothing is left on the heap.
struct Loading {
  explicit Loading(bool isStrict = true) : machine({.strict = isStrict}) {}
  ~Loading() {
    roots.clear();
    CHECK(machine.heap.used() == usedAtFirst);
  }

  Roots& named(std::string_view name) { return roots = load(machine, resources, name); }
  Roots& bytes(std::string_view data, int offset = 0) {
    const std::span array(reinterpret_cast<const std::int8_t*>(data.data()), data.size());
    return roots = load(machine, resources, array, offset);
  }

  template <class T>
  T& only(Type type, const Data& data) {
    REQUIRE(bytes(file(section(object(type, data)))).size() == 1);
    return found<T>(0);
  }

  template <class T>
  T& found(int userId) {
    Object3D* object = roots.at(0)->find(userId);
    REQUIRE(object != nullptr);
    REQUIRE(object->as<T>() != nullptr);
    return *object->as<T>();
  }

  // Empty if the file loads.
  std::string refusalOf(std::string_view data) {
    try {
      bytes(data);
      return {};
    } catch (const IOException& failure) {
      return failure.what();
    }
  }

  Machine machine;
  std::size_t usedAtFirst = machine.heap.used();
  MemoryResources resources;
  Roots roots;
};

template <class T, class Getter>
Floats floatsOf(const T& source, Getter get, int count) {
  Floats values(count);
  (source.*get)(std::span(values));
  return values;
}

template <class T>
std::vector<int> intsOf(std::span<const T> values) {
  return {values.begin(), values.end()};
}

std::string emptyGroup(int userId = 0) {
  return object(Type::group, node(userId).u32({0}));
}

std::string modelOf(std::string_view objects) {
  return file(section(objects));
}

std::string referring(std::string_view references, std::string_view objects = {}) {
  return file(section(references) + section(objects), {.hasExternalReferences = true});
}

std::string pngChunk(std::string_view type, const std::string& data) {
  return bigEndian(data.size(), 4).append(type) + data + bigEndian(0, 4);
}

// It has one row, of which `row` is all that the file holds.
std::string pngOf(int colorType, const std::string& row, const std::string& chunks = {},
                  Size size = {1, 1}) {
  const std::string filtered = '\0' + row;
  const std::string stored = section(filtered, true);
  return "\x89PNG\r\n\x1a\n" +
         pngChunk("IHDR", bigEndian(size.width, 4) + bigEndian(size.height, 4) +
                              bytesOf({8, colorType, 0, 0, 0})) +
         chunks + pngChunk("IDAT", stored.substr(9, stored.size() - 13)) + pngChunk("IEND", {});
}

std::string jpegOf(int red, int green, int blue) {
  std::string jpeg;
  const auto append = [](void* target, void* bytes, int count) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), count);
  };
  stbi_write_jpg_to_func(append, &jpeg, 1, 1, 3, bytesOf({red, green, blue}).data(), 100);
  return jpeg;
}

}  // namespace

TEST_CASE("Each class is loaded with all of its values", "[loader]") {
  Loading loading;
  REQUIRE(loading.bytes(file(section(everyClass(), GENERATE(false, true)))).size() == 1);

  auto& controller = loading.found<AnimationController>(2);
  CHECK(Floats{controller.getSpeed(), controller.getWeight(), controller.getPosition(17)} ==
        Floats{2, 0.5, 50});
  CHECK(controller.getActiveIntervalStart() == -10);
  CHECK(controller.getActiveIntervalEnd() == 5000);

  auto& sequence = loading.found<KeyframeSequence>(3);
  CHECK(std::array{sequence.getInterpolationType(), sequence.getRepeatMode(),
                   sequence.getDuration(), sequence.getValidRangeFirst(),
                   sequence.getValidRangeLast()} == std::array{179, 193, 900, 1, 0});
  Floats value(4);
  CHECK(sequence.getKeyframe(1, value) == 100);
  CHECK(value == Floats{0, 0.6F, 0, 0.8F});

  auto& track = loading.found<AnimationTrack>(4);
  CHECK(track.getKeyframeSequence() == &sequence);
  CHECK(track.getController() == &controller);
  CHECK(track.getTargetProperty() == AnimationTrack::ORIENTATION);
  CHECK(loading.found<Group>(22).getAnimationTrack(0) == &track);

  auto& image = loading.found<Image2D>(7);
  CHECK(std::vector(image.pixels().begin(), image.pixels().end()) ==
        std::vector<Argb>{0xff040506, 0xff010203});

  auto& texture = loading.found<Texture2D>(8);
  CHECK(texture.getImage() == &image);
  CHECK(std::array{texture.getBlendColor(), texture.getBlending(), texture.getWrappingS(),
                   texture.getWrappingT(), texture.getLevelFilter(),
                   texture.getImageFilter()} == std::array{0x0a141e, 225, 240, 241, 210, 209});

  auto& compositing = loading.found<CompositingMode>(9);
  CHECK(std::array{compositing.isDepthTestEnabled(), compositing.isDepthWriteEnabled(),
                   compositing.isColorWriteEnabled(),
                   compositing.isAlphaWriteEnabled()} == std::array{true, false, true, false});
  CHECK(compositing.getBlending() == CompositingMode::ALPHA);
  CHECK(Floats{compositing.getAlphaThreshold(), compositing.getDepthOffsetFactor(),
               compositing.getDepthOffsetUnits()} == Floats{0.2F, 1.5, -2});

  auto& fog = loading.found<Fog>(10);
  CHECK(fog.getColor() == 0x28323c);
  CHECK(Floats{fog.getNearDistance(), fog.getFarDistance()} == Floats{3, 90});

  auto& polygons = loading.found<PolygonMode>(11);
  CHECK(std::array{polygons.getCulling(), polygons.getShading(), polygons.getWinding()} ==
        std::array{162, 164, 169});
  CHECK(std::array{polygons.isTwoSidedLightingEnabled(), polygons.isLocalCameraLightingEnabled(),
                   polygons.isPerspectiveCorrectionEnabled()} == std::array{true, false, true});

  auto& material = loading.found<Material>(12);
  const auto [ambient, diffuse, emissive, specular] = material.colors();
  CHECK(std::array{ambient, diffuse, emissive, specular} ==
        std::array<Argb, 4>{0x010203, 0xc8040506, 0x08090a, 0x0b0c0d});
  CHECK(material.getShininess() == 14);
  CHECK(material.isVertexColorTrackingEnabled());

  auto& appearance = loading.found<Appearance>(13);
  CHECK(appearance.getLayer() == -5);
  CHECK(appearance.references().size() == 5);
  CHECK(appearance.getTexture(0) == &texture);

  auto& buffer = loading.found<VertexBuffer>(18);
  CHECK(buffer.getDefaultColor() == static_cast<int>(0xfa010203));
  CHECK(buffer.getPositions(value)->getUserID() == 14);
  CHECK(value == Floats{0.125, 1, 2, 3});
  CHECK(buffer.getNormals()->getUserID() == 15);
  CHECK(buffer.getColors()->getUserID() == 16);
  value.resize(3);
  CHECK(buffer.getTexCoords(0, value)->getUserID() == 17);
  CHECK(value == Floats{6, 4, 5});

  auto& mesh = loading.found<Mesh>(20);
  CHECK(mesh.getVertexBuffer() == &buffer);
  CHECK(mesh.getIndexBuffer(1)->getUserID() == 19);
  CHECK(mesh.getAppearance(0) == &appearance);
  CHECK(mesh.getAppearance(1) == nullptr);
  CHECK(mesh.getUserObject() == nullptr);

  auto& morphing = loading.found<MorphingMesh>(21);
  CHECK(morphing.getMorphTarget(0) == &buffer);
  CHECK(floatsOf(morphing, &MorphingMesh::getWeights, 1) == Floats{0.25});

  auto& skinned = loading.found<SkinnedMesh>(24);
  CHECK(skinned.getSkeleton()->getUserID() == 23);
  std::vector<int> vertices(2);
  value.resize(2);
  CHECK(skinned.getBoneVertices(loading.found<Group>(22), vertices, value) == 2);
  CHECK(vertices == std::vector{1, 2});
  CHECK(value == Floats{1, 0.75});

  auto& sprite = loading.found<Sprite3D>(25);
  CHECK(sprite.isScaled());
  CHECK(sprite.getAppearance() == &appearance);
  CHECK(sprite.crop() == Rect{1, 2, -3, 4});

  auto& camera = loading.found<Camera>(26);
  value.resize(4);
  CHECK(camera.getProjectionParameters(value) == Camera::PERSPECTIVE);
  CHECK(value == Floats{70, 0.75, 1, 200});

  auto& light = loading.found<Light>(27);
  CHECK(Floats{light.getConstantAttenuation(), light.getLinearAttenuation(),
               light.getQuadraticAttenuation(), light.getIntensity(), light.getSpotAngle(),
               light.getSpotExponent()} == Floats{1, 2, 3, 7, 8, 9});
  CHECK(light.getColor() == 0x040506);
  CHECK(light.getMode() == Light::SPOT);

  auto& background = loading.found<Background>(28);
  CHECK(std::array{background.getColor(), background.getImageModeX(), background.getImageModeY()} ==
        std::array{0x04010203, 33, 32});
  CHECK(background.crop() == Rect{-1, 2, 3, 4});
  CHECK(background.isDepthClearEnabled());
  CHECK_FALSE(background.isColorClearEnabled());

  auto& world = loading.found<World>(29);
  CHECK(world.getActiveCamera() == &camera);
  CHECK(world.getBackground() == &background);
  CHECK(world.getChildCount() == 6);
  CHECK(world.getChild(2) == &skinned);
}

TEST_CASE("A node is loaded with what it inherits", "[loader]") {
  Loading loading;
  loading.bytes(modelOf(everyClass()));
  auto& light = loading.found<Light>(27);

  const auto parameters = light.getUserObject()->as<UserParameters>()->all();
  REQUIRE(parameters.size() == 2);
  CHECK(parameters[0].id == 8);
  CHECK(intsOf<std::int8_t>(parameters[0].value) == std::vector{1, -2});
  CHECK(parameters[1].id == -9);
  CHECK(parameters[1].value.empty());

  CHECK(floatsOf(light, &Light::getTranslation, 3) == Floats{1, 2, 3});
  CHECK(floatsOf(light, &Light::getScale, 3) == Floats{4, 5, 6});
  CHECK_THAT(floatsOf(light, &Light::getOrientation, 4),
             Catch::Matchers::Approx(Floats{90, 0, 1, 0}));
  Transform transform;
  light.getTransform(transform);
  CHECK(floatsOf(transform, &Transform::get, 16)[7] == 8);

  CHECK(light.isRenderingEnabled());
  CHECK_FALSE(light.isPickingEnabled());
  CHECK(light.getAlphaFactor() == 0.2F);
  CHECK(light.getScope() == 6);
  CHECK(light.getAlignmentTarget(Node::Z_AXIS) == Node::ORIGIN);
  CHECK(light.getAlignmentTarget(Node::Y_AXIS) == Node::Y_AXIS);
  CHECK(light.getAlignmentReference(Node::Z_AXIS)->getUserID() == 20);
  CHECK(light.getAlignmentReference(Node::Y_AXIS)->getUserID() == 26);
}

TEST_CASE("Each encoding and variant of a class is loaded", "[loader]") {
  Loading loading;

  SECTION("Indices") {
    const auto indicesOf = [&](Data data) {
      return intsOf(
          loading.only<IndexBuffer>(Type::triangleStripArray, data.u32({1, 3})).indices());
    };
    CHECK(indicesOf(object3d().u8({0}).u32({60000})) == std::vector{60000, 60001, 60002});
    CHECK(indicesOf(object3d().u8({1, 200})) == std::vector{200, 201, 202});
    CHECK(indicesOf(object3d().u8({2}).u16({40000})) == std::vector{40000, 40001, 40002});
    CHECK(indicesOf(object3d().u8({128}).u32({3, 7, 65535, 1})) == std::vector{7, 65535, 1});
    CHECK(indicesOf(object3d().u8({129}).u32({3}).u8({7, 255, 1})) == std::vector{7, 255, 1});
    CHECK(indicesOf(object3d().u8({130}).u32({3}).u16({7, 65535, 1})) == std::vector{7, 65535, 1});
  }
  SECTION("Vertices as differences, which overflow") {
    const Data bytes = object3d().u8({1, 2, 1}).u16({3}).u8({0, 5, 127, 250, 2, 255});
    CHECK(intsOf(loading.only<VertexArray>(Type::vertexArray, bytes).bytes()) ==
          std::vector{0, 5, 127, -1, -127, -2});
    const Data shorts = object3d().u8({2, 2, 1}).u16({2, 32767, -300, 2, 100});
    CHECK(intsOf(loading.only<VertexArray>(Type::vertexArray, shorts).shorts()) ==
          std::vector{32767, -300, -32767, -200});
  }
  SECTION("Quantised keyframes") {
    const int width = GENERATE(1, 2);
    Data data = object3d().u8({176, 192, width}).u32({9, 0, 0, 3, 1}).f32({1, 2, 3, 10, 20, 30});
    data.u32({4}).numbers({0, 0x3333, 0xffff}, width);
    Floats value(3);
    CHECK(loading.only<KeyframeSequence>(Type::keyframeSequence, data).getKeyframe(0, value) == 4);
    CHECK(value == Floats{1, 6, 33});
  }
  SECTION("Images") {
    const Data plain = object3d().u8({98, 0}).u32({1, 1, 0, 2}).u8({0x12, 0x34});
    CHECK(loading.only<Image2D>(Type::image2d, plain).pixels()[0] == 0x34121212);
    auto& blank = loading.only<Image2D>(Type::image2d, object3d().u8({100, 1}).u32({3, 5}));
    CHECK(blank.isMutable());
    CHECK(blank.size() == Size{3, 5});
  }
  SECTION("Exponential fog") {
    CHECK(loading.only<Fog>(Type::fog, object3d().u8({0, 0, 0, 80}).f32({3})).getDensity() == 3);
  }
  SECTION("Projections") {
    auto& parallel = loading.only<Camera>(Type::camera, node().u8({49}).f32({300, 2, -1, 1}));
    CHECK(parallel.projectionType() == Camera::PARALLEL);
    CHECK(parallel.viewVolume().fovy == 300);
    const Data generic =
        node().u8({48}).f32({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16});
    Transform projection;
    CHECK(loading.only<Camera>(Type::camera, generic).getProjection(&projection) ==
          Camera::GENERIC);
    CHECK(floatsOf(projection, &Transform::get, 16)[1] == 2);
  }
}

TEST_CASE("The roots are the objects that nothing holds, in the order of the file", "[loader]") {
  Loading loading;
  const Data aligned =
      transformable(5).u8({1, 1, 255}).u32({-1}).u8({1, 145, 144}).u32({2, 0, 1, 4});
  const std::string sections = section(emptyGroup(2) + emptyGroup(3)) + section({}) +
                               section({}, true) + section(emptyGroup(4), true) +
                               section(object(Type::group, aligned));
  std::vector<int> ids;
  for (const auto& root : loading.bytes(file(sections))) ids.push_back(root->getUserID());
  CHECK(ids == std::vector{3, 5, 2});
}

TEST_CASE("A file may lie anywhere in an array", "[loader]") {
  Loading loading;
  const std::string padded = "before" + modelOf(emptyGroup(7)) + "after";
  CHECK(loading.bytes(padded, 6).at(0)->getUserID() == 7);
  CHECK_THROWS_AS(loading.bytes(padded, -1), IndexOutOfBoundsException);
  CHECK_THROWS_AS(loading.bytes(padded, static_cast<int>(padded.size())),
                  IndexOutOfBoundsException);
  CHECK_THROWS_AS(loading.bytes(padded, 5), IOException);
}

TEST_CASE("A damaged file is refused with its cause, whether strict or not", "[loader]") {
  const std::string group = emptyGroup();
  const auto one = [](Type type, const Data& data) { return modelOf(object(type, data)); };
  const auto afterGroup = [&](Type type, const Data& data) {
    return modelOf(group + object(type, data));
  };
  std::string wrongChecksum = modelOf(group);
  wrongChecksum.back() ^= 1;
  const int groupSize = static_cast<int>(group.size());
  constexpr float infinity = std::numeric_limits<float>::infinity();

  const std::pair<std::string, std::string> cases[] = {
      {"neither an M3G file nor an image", "\xabJSR184\xbb\n\x1a\n"},
      {"version is 2.0", file(section(group), {.major = 2})},
      {"gives a size", file(section(group), {.sizeError = 1})},
      {"end too soon", file(section(group), {.sizeError = -1})},
      {"does not start with a header", modelOf({}).substr(0, 12) + section(group)},
      {"holds no object", file({})},
      {"holds no object", modelOf({})},
      {"wrong checksum", wrongChecksum},
      {"compression scheme 2", file('\2' + section(group).substr(1))},
      {"section is too short", file(Data().u8({0}).u32({12, 0, 0}).bytes)},
      {"compressed section is damaged", file(section(group, true, groupSize - 1))},
      {"compressed section is damaged", file(section(group, true, groupSize + 1))},
      {"object 2 (unknown): 23 is no type", one(Type{23}, object3d())},
      {"0 is no type", one(Type::header, Data().u8({1, 0, 0}).u32({0, 0}).string(""))},
      {"object 2 (Group): the data end too soon", one(Type::group, node())},
      {"refers to 1, which is no earlier", one(Type::group, node().u32({1, 1}))},
      {"refers to 2, which is no earlier", one(Type::group, node().u32({1, 2}))},
      {"as its Camera, but that is of class Group", afterGroup(Type::world, node().u32({0, 2, 0}))},
      {"its Node is null", one(Type::group, node().u32({1, 0}))},
      {"its VertexBuffer is null", one(Type::mesh, node().u32({0, 0}))},
      {"object 4 (Group)", modelOf(group + object(Type::group, node().u32({1, 2})) +
                                   object(Type::group, node().u32({1, 2})))},
      {"user parameter 6 twice", one(Type::fog, Data().u32({0, 0, 3, 6, 0, 1, 0, 6, 0}))},
      {"infinite or NaN", one(Type::fog, object3d().u8({0, 0, 0, 80}).f32({infinity}))},
      {"object 2 (Fog)", one(Type::fog, object3d().u8({0, 0, 0, 80}).f32({-1}))},
      {"object 2 (Fog)", one(Type::fog, object3d().u8({0, 0, 0, 79}).f32({1, 2}))},
      {"projection", one(Type::camera, node().u8({51}).f32({1, 1, 1, 2}))},
      {"encoding", one(Type::triangleStripArray, object3d().u8({3}).u32({0, 1, 3}))},
      {"encoding", one(Type::vertexArray, object3d().u8({1, 2, 2}).u16({1, 0}))},
      {"encoding", one(Type::keyframeSequence, object3d().u8({176, 192, 3}).u32({1, 0, 0, 1, 1}))},
      {"object 2 (Appearance)",
       one(Type::appearance, object3d().u8({0}).u32({0, 0, 0, 0, 3, 0, 0, 0}))},
      {"object 2 (Image2D)",
       one(Type::image2d, object3d().u8({99, 0}).u32({2, 2, 0, 3}).u8({1, 2, 3}))},
  };
  Loading loading(GENERATE(true, false));
  for (const auto& [cause, bytes] : cases) {
    CHECK_THAT(loading.refusalOf(bytes), ContainsSubstring(cause));
  }
}

TEST_CASE("A fault that leaves the meaning clear is refused only if strict", "[loader]") {
  const std::string group = emptyGroup();
  const auto fog = [](float density) {
    return modelOf(object(Type::fog, object3d().u8({0, 0, 0, 80}).f32({density})));
  };
  const Data nullTexCoords =
      object3d().u32({0, 0}).f32({0, 0, 0, 1}).u32({0, 0, 1, 0}).f32({0, 0, 0, 1});
  const std::pair<std::string, std::string> cases[] = {
      {"version is 1.1", file(section(group), {.minor = 1})},
      {"negative zero", fog(-0.0F)},
      {"denormal", fog(1e-40F)},
      {"boolean", modelOf(object(Type::polygonMode, object3d().u8({160, 164, 168, 255, 0, 0})))},
      {"spare bytes", modelOf(object(Type::group, node().u32({0, 0})))},
      {"lengths of a section disagree", file(section(group, false, 1))},
      {"duration is 0", modelOf(object(Type::keyframeSequence,
                                       object3d().u8({176, 192, 0}).u32({0, 0, 0, 1, 1, 0, 0})))},
      {"coordinates are null", modelOf(object(Type::vertexBuffer, nullTexCoords))},
      {"section of their own", modelOf(reference("/a.png"))},
      {"section of their own", referring(reference("/a.png") + group)},
      {"section of their own", referring(reference("/a.png"), reference("/a.png"))},
      {"no relative reference", referring(reference("a.png"))},
      {"no image but a PNG", referring(reference("/a.jpg"))},
  };
  Loading strict;
  Loading lenient(false);
  strict.resources.files = {{"/a.png", pngOf(0, "x")}, {"/a.jpg", jpegOf(0, 0, 0)}};
  lenient.resources.files = strict.resources.files;
  for (const auto& [cause, bytes] : cases) {
    CHECK_THAT(strict.refusalOf(bytes), ContainsSubstring(cause));
    CHECK(lenient.refusalOf(bytes).empty());
  }
}

TEST_CASE("A small file that asks for much is refused before that is allocated", "[loader]") {
  constexpr int many = 100'000'000;
  const auto one = [](Type type, const Data& data) { return modelOf(object(type, data)); };
  const std::string files[] = {
      file(section(emptyGroup(), true, many)),
      one(Type::group, Data().u32({0, many})),
      one(Type::group, Data().u32({0, 0, many})),
      one(Type::group, Data().u32({0, 0, 1, 0, many})),
      one(Type::group, node().u32({-1})),
      one(Type::image2d, object3d().u8({100, 1}).u32({4096, 4096})),
      one(Type::image2d, object3d().u8({100, 1}).u32({intMax, intMax})),
      one(Type::image2d, object3d().u8({100, 0}).u32({2048, 2048, 0, 0})),
      one(Type::triangleStripArray, object3d().u8({129}).u32({many})),
      one(Type::triangleStripArray, object3d().u8({1, 0}).u32({2, intMax, intMax})),
      one(Type::keyframeSequence, object3d().u8({176, 192, 1}).u32({1, 0, 0, many, 1, 0})),
      one(Type::keyframeSequence, object3d().u8({176, 192, 0}).u32({1, 0, 0, 1, many, 0})),
      one(Type::keyframeSequence, object3d().u8({176, 192, 0}).u32({1, 0, 0, -1, -1, 0})),
      pngOf(0, "x", {}, {4096, 4096}),
      pngOf(0, "x", {}, {intMax, intMax}),
  };
  Loading loading(false);
  for (const std::string& bytes : files) {
    CAPTURE(&bytes - files);
    CHECK_THROWS_AS(loading.bytes(bytes), IOException);
    CHECK(loading.machine.heap.peak() < 100'000);
  }
}

TEST_CASE("Many cheap requests together cannot pass a file's allowance", "[loader]") {
  const std::string image = object(Type::image2d, object3d().u8({100, 1}).u32({1024, 1024}));
  std::string images;
  for (int i = 0; i < 100; ++i) images += image;
  Loading loading;
  CHECK_THAT(loading.refusalOf(modelOf(images)), ContainsSubstring("that its size allows"));
  CHECK(loading.machine.heap.peak() < 2 * limits::modelLeastBytes);
}

TEST_CASE("An array that packs well is refused if it would grow past the allowance", "[loader]") {
  constexpr int count = 3'000'000;
  const auto refusalOf = [&](Type type, Data data) {
    data.bytes.append(count + 4, 0);
    return Loading().refusalOf(file(section(object(type, data), true)));
  };
  const auto isTooLarge = ContainsSubstring("that its size allows");
  CHECK_THAT(refusalOf(Type::triangleStripArray, object3d().u8({129}).u32({count})), isTooLarge);
  CHECK_THAT(
      refusalOf(Type::keyframeSequence, object3d().u8({176, 192, 1}).u32({1, 0, 0, count, 1})),
      isTooLarge);
}

TEST_CASE("An image file gives an Image2D of the format of its own channels", "[loader]") {
  const std::string palette = pngChunk("PLTE", bytesOf({1, 2, 3}));
  const std::tuple<std::string, int, Argb> cases[] = {
      {pngOf(0, bytesOf({0x77})), Image2D::LUMINANCE, 0xff777777},
      {pngOf(0, bytesOf({0x77}), pngChunk("tRNS", bytesOf({0, 0x77}))), Image2D::LUMINANCE_ALPHA,
       0x00777777},
      {pngOf(2, bytesOf({1, 2, 3})), Image2D::RGB, 0xff010203},
      {pngOf(2, bytesOf({1, 2, 3}), pngChunk("tRNS", bytesOf({0, 9, 0, 9, 0, 9}))), Image2D::RGBA,
       0xff010203},
      {pngOf(3, bytesOf({0}), palette), Image2D::RGB, 0xff010203},
      {pngOf(3, bytesOf({0}), palette + pngChunk("tRNS", bytesOf({4}))), Image2D::RGBA, 0x04010203},
      {pngOf(4, bytesOf({0x77, 4})), Image2D::LUMINANCE_ALPHA, 0x04777777},
      {pngOf(6, bytesOf({1, 2, 3, 255})), Image2D::RGBA, 0xff010203},
      {jpegOf(255, 255, 255), Image2D::RGB, 0xffffffff},
  };
  Loading loading;
  for (const auto& [bytes, format, pixel] : cases) {
    REQUIRE(loading.bytes(bytes).size() == 1);
    auto& image = loading.found<Image2D>(0);
    CHECK(image.getFormat() == format);
    CHECK(image.pixels()[0] == pixel);
    CHECK_FALSE(image.isMutable());
  }
  CHECK_THAT(loading.refusalOf(pngOf(2, "x")), ContainsSubstring("damaged PNG"));
}

TEST_CASE("External references are followed from the file that holds them", "[loader]") {
  Loading loading;
  auto& files = loading.resources.files;
  const std::string sprite = object(Type::sprite3d, node(8).u32({2, 0}).u8({0}).u32({0, 0, 1, 1}));
  files["/art/skin.png"] = pngOf(0, "x");
  files["/models/parts/sign.m3g"] =
      referring(reference("../../art/skin.png"), sprite + emptyGroup());
  files["/models/all.m3g"] =
      referring(reference("parts/sign.m3g") + reference("/models/parts/sign.m3g"),
                object(Type::group, node(9).u32({2, 2, 3})));

  SECTION("Each gives the first root of a file of its own") {
    REQUIRE(loading.named(GENERATE("/models/all.m3g", "models/all.m3g")).size() == 1);
    CHECK(loading.found<Group>(9).getChild(1)->getUserID() == 8);
    CHECK(loading.found<Sprite3D>(8).getImage()->getFormat() == Image2D::LUMINANCE);
    CHECK(loading.bytes(referring(reference("/models/all.m3g"))).at(0)->getUserID() == 9);
  }
  SECTION("A failure names the way to it") {
    files.erase("/art/skin.png");
    CHECK_THROWS_WITH(loading.named("/models/all.m3g"),
                      "/models/all.m3g: object 2 (external): parts/sign.m3g: object 2 (external): "
                      "../../art/skin.png: there is no such file");
  }
  SECTION("Nothing outside the suite is read") {
    for (const char* name :
         {"/absent.m3g", "", "../art/skin.png", "http://example.org/art/skin.png"}) {
      CHECK_THROWS_AS(loading.named(name), IOException);
    }
  }
  SECTION("A loop is refused, however it is spelt") {
    files["/art/skin.png"] = referring(reference("./..//models/all.m3g"));
    CHECK_THROWS_WITH(loading.named("/models/all.m3g"), ContainsSubstring("refers to itself"));
  }
  SECTION("Depth and breadth are limited") {
    const auto chain = [&](int length, int branches) {
      for (int i = 1; i < length; ++i) {
        std::string references;
        for (int j = 0; j < branches; ++j) references += reference(std::to_string(i + 1));
        files["/" + std::to_string(i)] = referring(references);
      }
      files["/" + std::to_string(length)] = modelOf(emptyGroup());
      loading.named("1");
    };
    CHECK_NOTHROW(chain(limits::modelFileDepth, 1));
    CHECK_THROWS_WITH(chain(limits::modelFileDepth + 1, 1), ContainsSubstring("nest more than"));
    CHECK_THROWS_WITH(chain(10, 10), ContainsSubstring("reads more than 1024 files"));
  }
}

TEST_CASE("Without strict, a file that is not beside its referrer is sought from the root",
          "[loader]") {
  const bool isStrict = GENERATE(true, false);
  Loading loading(isStrict);
  loading.resources.files = {{"/a.png", pngOf(0, "x")},
                             {"/b/c.m3g", referring(reference("a.png"))}};
  CHECK(loading.refusalOf(referring(reference("/b/c.m3g"))).empty() == !isStrict);
}

TEST_CASE("An object that is cut short anywhere is refused", "[loader]") {
  Loading loading(false);
  const std::string all = everyClass();
  for (std::size_t start = 0; start < all.size();) {
    const std::size_t length = static_cast<std::uint8_t>(all[start + 1]);
    for (std::size_t kept = 0; kept < length; ++kept) {
      const std::string cut = object(static_cast<Type>(all[start]), {all.substr(start + 5, kept)});
      CAPTURE(start, kept);
      REQUIRE_THAT(loading.refusalOf(modelOf(all.substr(0, start) + cut)),
                   ContainsSubstring("end too soon"));
    }
    start += 5 + length;
  }
}

}  // namespace candybar::m3g::writer
