// The data of each class, in the order of the file format's specification. The values that one call
// takes are read in a braced list or one by one, since C++ does not order a call's arguments.

#include "m3g/loader/classes.h"

#include <fmt/core.h>

#include <iterator>

#include "base/exceptions.h"
#include "m3g/animation/animation_track.h"
#include "m3g/appearance/appearance.h"
#include "m3g/appearance/background.h"
#include "m3g/checks.h"
#include "m3g/geometry/triangle_strip_array.h"
#include "m3g/loader/inherited_data.h"
#include "m3g/nodes/camera.h"
#include "m3g/nodes/light.h"
#include "m3g/nodes/morphing_mesh.h"
#include "m3g/nodes/skinned_mesh.h"
#include "m3g/nodes/sprite3d.h"
#include "m3g/nodes/world.h"

namespace candybar::m3g {
namespace {

// Animation

Ref<Object3D> readAnimationController(ObjectReader& in) {
  const auto controller = AnimationController::create(in.heap());
  controller->setSpeed(in.float32(), 0);
  controller->setWeight(in.float32());
  const int start = in.int32();
  controller->setActiveInterval(start, in.int32());
  const float sequenceTime = in.float32();
  controller->setPosition(sequenceTime, in.int32());
  return controller;
}

Ref<Object3D> readAnimationTrack(ObjectReader& in) {
  auto& sequence = in.required<KeyframeSequence>();
  auto* controller = in.nullable<AnimationController>();
  const auto track = AnimationTrack::create(sequence, in.int32());
  track->setController(controller);
  return track;
}

std::vector<float> readFloats(ObjectReader& in, std::size_t count) {
  std::vector<float> values(count);
  for (float& value : values) value = in.float32();
  return values;
}

// With a `width` of 4 a component is a float. With 1 or 2 it is a fraction of its own range.
void readKeyframes(ObjectReader& in, KeyframeSequence& sequence, int width) {
  std::vector<float> value(sequence.getComponentCount());
  const bool isQuantised = width < 4;
  const std::vector<float> bias = readFloats(in, isQuantised ? value.size() : 0);
  const std::vector<float> scale = readFloats(in, bias.size());
  const double whole = width == 1 ? 255 : 65535;
  for (int key = 0; key < sequence.getKeyframeCount(); ++key) {
    const int time = in.int32();
    for (std::size_t i = 0; i < value.size(); ++i) {
      value[i] = isQuantised ? static_cast<float>(bias[i] + scale[i] * (in.number(width) / whole))
                             : in.float32();
    }
    sequence.setKeyframe(key, time, value);
  }
}

Ref<Object3D> readKeyframeSequence(ObjectReader& in) {
  const int interpolation = in.byte();
  const int repeatMode = in.byte();
  const int encoding = in.byte();
  const int duration = in.int32();
  const int first = in.int32();
  const int last = in.int32();
  const std::uint32_t components = in.uint32();
  checkConstant("encoding", encoding, 0, 2);
  const int width = encoding == 0 ? 4 : encoding;
  const std::size_t keys = in.count(sizeof(std::int32_t) + std::size_t{components} * width);
  // The three are for readKeyframes.
  in.budget().checkRoom(sizeof(float) * components * (keys + 3));

  const auto sequence = KeyframeSequence::create(in.heap(), static_cast<int>(keys),
                                                 static_cast<int>(components), interpolation);
  sequence->setRepeatMode(repeatMode);
  in.expect(duration != 0, "its duration is 0");
  if (duration != 0) sequence->setDuration(duration);
  sequence->setValidRange(first, last);
  readKeyframes(in, *sequence, width);
  return sequence;
}

// Appearance

Ref<Object3D> readAppearance(ObjectReader& in) {
  const auto appearance = Appearance::create(in.heap());
  appearance->setLayer(static_cast<std::int8_t>(in.byte()));
  appearance->setCompositingMode(in.nullable<CompositingMode>());
  appearance->setFog(in.nullable<Fog>());
  appearance->setPolygonMode(in.nullable<PolygonMode>());
  appearance->setMaterial(in.nullable<Material>());
  const int units = static_cast<int>(in.count(ObjectReader::indexSize));
  for (int unit = 0; unit < units; ++unit) appearance->setTexture(unit, in.nullable<Texture2D>());
  return appearance;
}

Ref<Object3D> readBackground(ObjectReader& in) {
  const auto background = Background::create(in.heap());
  background->setColor(in.colorRgba());
  background->setImage(in.nullable<Image2D>());
  const int modeX = in.byte();
  background->setImageMode(modeX, in.byte());
  background->setCrop(in.rect());
  background->setDepthClearEnable(in.boolean());
  background->setColorClearEnable(in.boolean());
  return background;
}

Ref<Object3D> readCompositingMode(ObjectReader& in) {
  const auto mode = CompositingMode::create(in.heap());
  mode->setDepthTestEnable(in.boolean());
  mode->setDepthWriteEnable(in.boolean());
  mode->setColorWriteEnable(in.boolean());
  mode->setAlphaWriteEnable(in.boolean());
  mode->setBlending(in.byte());
  mode->setAlphaThreshold(in.fraction());
  const auto [factor, units] = in.floats<2>();
  mode->setDepthOffset(factor, units);
  return mode;
}

Ref<Object3D> readFog(ObjectReader& in) {
  const auto fog = Fog::create(in.heap());
  fog->setColor(in.colorRgb());
  fog->setMode(in.byte());
  if (fog->getMode() == Fog::EXPONENTIAL) {
    fog->setDensity(in.float32());
  } else {
    const auto [near, far] = in.floats<2>();
    fog->setLinear(near, far);
  }
  return fog;
}

Ref<Object3D> readImage2D(ObjectReader& in) {
  const int format = in.byte();
  const bool isMutable = in.boolean();
  const Size size{in.int32(), in.int32()};
  if (size.width > 0 && size.height > 0) in.budget().checkRoom(sizeof(Argb) * size.area());
  if (isMutable) return Image2D::create(in.heap(), format, size);
  const Image2D::Bytes palette = in.byteArray();
  const Image2D::Bytes pixels = in.byteArray();
  return palette.empty() ? Image2D::createFromBytes(in.heap(), format, size, pixels)
                         : Image2D::createFromPalette(in.heap(), format, size, pixels, palette);
}

Ref<Object3D> readMaterial(ObjectReader& in) {
  const auto material = Material::create(in.heap());
  material->setColor(Material::AMBIENT, in.colorRgb());
  material->setColor(Material::DIFFUSE, in.colorRgba());
  material->setColor(Material::EMISSIVE, in.colorRgb());
  material->setColor(Material::SPECULAR, in.colorRgb());
  material->setShininess(in.float32());
  material->setVertexColorTrackingEnable(in.boolean());
  return material;
}

Ref<Object3D> readPolygonMode(ObjectReader& in) {
  const auto mode = PolygonMode::create(in.heap());
  mode->setCulling(in.byte());
  mode->setShading(in.byte());
  mode->setWinding(in.byte());
  mode->setTwoSidedLightingEnable(in.boolean());
  mode->setLocalCameraLightingEnable(in.boolean());
  mode->setPerspectiveCorrectionEnable(in.boolean());
  return mode;
}

Ref<Object3D> readTexture2D(ObjectReader& in) {
  const auto texture = Texture2D::create(in.required<Image2D>());
  texture->setBlendColor(in.colorRgb());
  texture->setBlending(in.byte());
  const int wrapS = in.byte();
  texture->setWrapping(wrapS, in.byte());
  const int levelFilter = in.byte();
  texture->setFiltering(levelFilter, in.byte());
  return texture;
}

// Geometry

std::vector<std::int32_t> readNumbers(ObjectReader& in, int width) {
  std::vector<std::int32_t> numbers(in.count(width));
  for (std::int32_t& number : numbers) number = static_cast<std::int32_t>(in.number(width));
  return numbers;
}

Ref<Object3D> readTriangleStripArray(ObjectReader& in) {
  constexpr int explicitBit = 128;
  const int encoding = in.byte();
  const int widthCode = encoding & ~explicitBit;
  if (widthCode > 2) throw IOException(fmt::format("its encoding {} is unknown", encoding));
  const int width = widthCode == 0 ? 4 : widthCode;
  if ((encoding & explicitBit) == 0) {
    const int firstIndex = static_cast<int>(in.number(width));
    return TriangleStripArray::createImplicit(in.heap(), firstIndex, readNumbers(in, 4));
  }
  const std::vector<std::int32_t> indices = readNumbers(in, width);
  return TriangleStripArray::create(in.heap(), indices, readNumbers(in, 4));
}

// A difference is taken from the same component of the vertex before, and may overflow.
template <class Component>
std::vector<Component> readComponents(ObjectReader& in, const VertexArray& array,
                                      bool areDifferences) {
  const std::size_t stride = array.getComponentCount();
  std::vector<Component> values(array.getVertexCount() * stride);
  for (Component& value : values) value = static_cast<Component>(in.number(sizeof(Component)));
  if (areDifferences) {
    for (std::size_t i = stride; i < values.size(); ++i) values[i] += values[i - stride];
  }
  return values;
}

Ref<Object3D> readVertexArray(ObjectReader& in) {
  const int componentSize = in.byte();
  const int components = in.byte();
  const int encoding = in.byte();
  const int vertices = static_cast<int>(in.number(2));
  checkConstant("encoding", encoding, 0, 1);
  const auto array = VertexArray::create(in.heap(), vertices, components, componentSize);
  if (componentSize == 1) {
    array->setBytes(0, vertices, readComponents<std::int8_t>(in, *array, encoding == 1));
  } else {
    array->setShorts(0, vertices, readComponents<std::int16_t>(in, *array, encoding == 1));
  }
  return array;
}

Ref<Object3D> readVertexBuffer(ObjectReader& in) {
  const auto buffer = VertexBuffer::create(in.heap());
  buffer->setDefaultColor(in.colorRgba());
  auto* positions = in.nullable<VertexArray>();
  const auto positionBias = in.floats<3>();
  buffer->setPositions(positions, in.float32(), positionBias);
  buffer->setNormals(in.nullable<VertexArray>());
  buffer->setColors(in.nullable<VertexArray>());

  const int units = static_cast<int>(in.count(ObjectReader::indexSize));
  for (int unit = 0; unit < units; ++unit) {
    auto* texCoords = in.nullable<VertexArray>();
    const auto bias = in.floats<3>();
    in.expect(texCoords != nullptr, "its texture coordinates are null");
    buffer->setTexCoords(unit, texCoords, in.float32(), bias);
  }
  return buffer;
}

// Nodes

Ref<Object3D> readCamera(ObjectReader& in) {
  const auto camera = Camera::create(in.heap());
  const int type = in.byte();
  checkConstant("projection", type, Camera::GENERIC, Camera::PERSPECTIVE);
  if (type == Camera::GENERIC) {
    camera->setGeneric(in.matrix());
    return camera;
  }
  const auto [fovy, aspectRatio, near, far] = in.floats<4>();
  if (type == Camera::PARALLEL) {
    camera->setParallel(fovy, aspectRatio, near, far);
  } else {
    camera->setPerspective(fovy, aspectRatio, near, far);
  }
  return camera;
}

void readChildren(ObjectReader& in, Group& group) {
  for (std::size_t left = in.count(ObjectReader::indexSize); left > 0; --left) {
    group.addChild(&in.required<Node>());
  }
}

Ref<Object3D> readGroup(ObjectReader& in) {
  const auto group = Group::create(in.heap());
  readChildren(in, *group);
  return group;
}

Ref<Object3D> readWorld(ObjectReader& in) {
  const auto world = World::create(in.heap());
  readChildren(in, *world);
  if (auto* camera = in.nullable<Camera>()) world->setActiveCamera(*camera);
  world->setBackground(in.nullable<Background>());
  return world;
}

Ref<Object3D> readLight(ObjectReader& in) {
  const auto light = Light::create(in.heap());
  const auto [constant, linear, quadratic] = in.floats<3>();
  light->setAttenuation(constant, linear, quadratic);
  light->setColor(in.colorRgb());
  light->setMode(in.byte());
  light->setIntensity(in.float32());
  light->setSpotAngle(in.float32());
  light->setSpotExponent(in.float32());
  return light;
}

struct MeshData {
  explicit MeshData(ObjectReader& in) : vertices(in.required<VertexBuffer>()) {
    for (std::size_t left = in.count(2 * ObjectReader::indexSize); left > 0; --left) {
      submeshes.push_back(&in.required<IndexBuffer>());
      appearances.push_back(in.nullable<Appearance>());
    }
  }

  VertexBuffer& vertices;
  std::vector<IndexBuffer*> submeshes;
  std::vector<Appearance*> appearances;
};

Ref<Object3D> readMesh(ObjectReader& in) {
  const MeshData data(in);
  return Mesh::create(data.vertices, data.submeshes, data.appearances);
}

Ref<Object3D> readMorphingMesh(ObjectReader& in) {
  const MeshData data(in);
  std::vector<VertexBuffer*> targets;
  std::vector<float> weights;
  for (std::size_t left = in.count(ObjectReader::indexSize + sizeof(float)); left > 0; --left) {
    targets.push_back(&in.required<VertexBuffer>());
    weights.push_back(in.float32());
  }
  const auto mesh = MorphingMesh::create(data.vertices, targets, data.submeshes, data.appearances);
  mesh->setWeights(weights);
  return mesh;
}

Ref<Object3D> readSkinnedMesh(ObjectReader& in) {
  const MeshData data(in);
  const auto mesh =
      SkinnedMesh::create(data.vertices, data.submeshes, data.appearances, in.required<Group>());
  for (std::size_t left = in.count(ObjectReader::indexSize); left > 0; --left) {
    auto& bone = in.required<Node>();
    const int firstVertex = in.int32();
    const int vertexCount = in.int32();
    mesh->addTransform(bone, in.int32(), firstVertex, vertexCount);
    // That has looked through the bones, and changed each of the vertices.
    in.budget().spend(mesh->bones().size() + sizeof(float) * limits::bonesPerVertex * vertexCount);
  }
  return mesh;
}

Ref<Object3D> readSprite3D(ObjectReader& in) {
  auto& image = in.required<Image2D>();
  auto* appearance = in.nullable<Appearance>();
  const auto sprite = Sprite3D::create(in.boolean(), image, appearance);
  sprite->setCrop(in.rect());
  return sprite;
}

struct ObjectType {
  const ClassInfo& classInfo;
  Ref<Object3D> (*read)(ObjectReader& in);
};

// By their numbers, from 1.
constexpr ObjectType objectTypes[] = {
    {AnimationController::info, readAnimationController},
    {AnimationTrack::info, readAnimationTrack},
    {Appearance::info, readAppearance},
    {Background::info, readBackground},
    {Camera::info, readCamera},
    {CompositingMode::info, readCompositingMode},
    {Fog::info, readFog},
    {PolygonMode::info, readPolygonMode},
    {Group::info, readGroup},
    {Image2D::info, readImage2D},
    {TriangleStripArray::info, readTriangleStripArray},
    {Light::info, readLight},
    {Material::info, readMaterial},
    {Mesh::info, readMesh},
    {MorphingMesh::info, readMorphingMesh},
    {SkinnedMesh::info, readSkinnedMesh},
    {Texture2D::info, readTexture2D},
    {Sprite3D::info, readSprite3D},
    {KeyframeSequence::info, readKeyframeSequence},
    {VertexArray::info, readVertexArray},
    {VertexBuffer::info, readVertexBuffer},
    {World::info, readWorld},
};

bool isObjectType(int type) {
  return type >= 1 && type <= std::ssize(objectTypes);
}

}  // namespace

Ref<Object3D> readObject(int type, ObjectReader& in) {
  if (!isObjectType(type)) throw IOException(fmt::format("{} is no type of scene object", type));
  const ObjectType& objectType = objectTypes[type - 1];
  const InheritedData inherited(in, objectType.classInfo);
  Ref<Object3D> object = objectType.read(in);
  inherited.applyTo(*object);
  return object;
}

std::string_view nameOfObjectType(int type) {
  return isObjectType(type) ? objectTypes[type - 1].classInfo.name : "unknown";
}

}  // namespace candybar::m3g
