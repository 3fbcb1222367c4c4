// Mascot Capsule Micro3D v3. Vectors, matrices, layouts and effects are plain values that lie
// within their Java objects, and the rest have core objects.

#include <vector>

#include "java/makers/makers.h"
#include "mascot/graphics3d.h"
#include "suite/required_file.h"

namespace candybar::jvm {

// A Java object whose first fields are the ints of a value.
template <class Value>
struct JavaValue : Instance {
  Value value;
};

using JavaVector = JavaValue<mascot::Vector3D>;
using JavaAffine = JavaValue<mascot::AffineTrans>;

struct JavaLight : Instance {
  JavaVector* direction;
  std::int32_t directIntensity;
  std::int32_t ambientIntensity;
};

struct JavaEffect : JavaValue<mascot::Shading> {
  JavaLight* light;
  Instance* sphereMap;
  std::uint8_t blends;
};

struct JavaLayout : JavaValue<mascot::Layout> {
  JavaAffine* transform;
  ObjectArray* transforms;
};

template <class Value>
struct ValueArgument : Shaped<'L'> {
  static Value& read(Vm& vm, const Slot* slot) {
    return Argument<JavaValue<Value>>::read(vm, slot).value;
  }
};

namespace {

mascot::Texture* textureOrNull(const Instance* texture) {
  return texture != nullptr ? &peerOf<mascot::Texture>(*texture) : nullptr;
}

// A position, a FigureLayout and an Effect3D.
struct DrawArguments {
  mascot::Environment environment;
  ObjectArray* transforms;
};

}  // namespace

template <>
struct Argument<mascot::Vector3D> : ValueArgument<mascot::Vector3D> {};
template <>
struct Argument<mascot::AffineTrans> : ValueArgument<mascot::AffineTrans> {};
template <>
struct Argument<mascot::Layout> : ValueArgument<mascot::Layout> {};
template <>
struct Argument<mascot::Shading> : ValueArgument<mascot::Shading> {};

template <>
struct Argument<DrawArguments> : Shaped<'I', 'I', 'L', 'L'> {
  static DrawArguments read(Vm& vm, const Slot* slot) {
    const JavaLayout& layout = Argument<JavaLayout>::read(vm, slot + 2);
    const JavaEffect& effect = Argument<JavaEffect>::read(vm, slot + 3);
    mascot::Environment environment{.position = Argument<Point>::read(vm, slot),
                                    .layout = layout.value,
                                    .transform = notNull(layout.transform).value,
                                    .shading = effect.value,
                                    .sphereMap = textureOrNull(effect.sphereMap),
                                    .lights = effect.light != nullptr,
                                    .blends = effect.blends != 0};
    if (const JavaLight* light = effect.light) {
      environment.light = {notNull(light->direction).value, light->directIntensity,
                           light->ambientIntensity};
    }
    return {environment, layout.transforms};
  }
};

namespace {

// Arithmetic.

void makeUnit(mascot::Vector3D& vector) {
  vector = unit(vector);
}

void setToOuterProduct(mascot::Vector3D& vector, const mascot::Vector3D& other) {
  vector = outerProduct(vector, other);
}

void copyAffine(mascot::AffineTrans& matrix, const mascot::AffineTrans& other) {
  matrix = other;
}

void setAffineRows(mascot::AffineTrans& matrix, ObjectSpan rows) {
  if (rows.size() < 3) throw IllegalArgumentException("a matrix needs three rows");
  mascot::AffineTrans filled;
  for (int row = 0; row < 3; ++row) {
    filled.setRow(row, static_cast<Array<int>&>(notNull(rows[row])).elements());
  }
  matrix = filled;
}

void setToProduct(mascot::AffineTrans& matrix, const mascot::AffineTrans& left,
                  const mascot::AffineTrans& right) {
  matrix = left * right;
}

void movePoint(const mascot::AffineTrans& matrix, mascot::Vector3D& point) {
  point = matrix.transform(point);
}

// Files.

template <class T, class... Options>
Ref<T> createFromBytes(Heap& heap, ByteSpan file, Options... options) {
  return T::create(heap, viewOf(file), options...);
}

template <class T, class... Options>
Ref<T> createFromResource(Platform& platform, std::string_view name, Options... options) {
  return T::create(platform.machine.heap, readRequiredFile(*platform.suite.resources, name),
                   options...);
}

void checkSphereMap(const mascot::Texture& texture) {
  texture.checkUse(mascot::Texture::Use::sphereMap);
}

// Drawing.

Ref<mascot::Graphics3D> createMascotGraphics(Machine& machine) {
  return mascot::Graphics3D::create(machine.heap, machine.journal);
}

template <auto method>
void passFigure(mascot::Graphics3D& graphics, const mascot::Figure& figure,
                const DrawArguments& arguments) {
  (graphics.*method)(figure, arguments.environment);
}

using IntSpan = std::span<const int>;
using TextureSpan = std::span<mascot::Texture* const>;

void renderPrimitiveArrays(mascot::Graphics3D& graphics, mascot::Texture* texture,
                           const DrawArguments& arguments, int command, int count,
                           IntSpan positions, IntSpan normals, IntSpan textureData,
                           IntSpan colors) {
  graphics.renderPrimitives(
      texture, arguments.environment,
      {mascot::PrimitiveFormat(command), count, positions, normals, textureData, colors});
}

void runCommands(mascot::Graphics3D& graphics, TextureSpan textures, const DrawArguments& arguments,
                 IntSpan commands) {
  std::vector<const mascot::AffineTrans*> transforms;
  if (arguments.transforms != nullptr) {
    for (const Instance* each : arguments.transforms->elements()) {
      transforms.push_back(each != nullptr ? &static_cast<const JavaAffine*>(each)->value
                                           : nullptr);
    }
  }
  graphics.drawCommandList({textures, transforms}, arguments.environment, commands);
}

void runCommandsWithTexture(mascot::Graphics3D& graphics, mascot::Texture* texture,
                            const DrawArguments& arguments, IntSpan commands) {
  runCommands(graphics, {&texture, 1}, arguments, commands);
}

void runCommandsWithTextures(mascot::Graphics3D& graphics, std::optional<TextureSpan> textures,
                             const DrawArguments& arguments, IntSpan commands) {
  runCommands(graphics, textures.value_or(TextureSpan()), arguments, commands);
}

constexpr Native util3dNatives[] = {
    {"sqrt", bound<mascot::squareRoot>},
    {"sin", bound<mascot::sine>},
    {"cos", bound<mascot::cosine>},
};

constexpr Native vector3dNatives[] = {
    {"unit", bound<makeUnit>},
    {"innerProduct", bound<mascot::innerProduct>},
    {"outerProduct", bound<setToOuterProduct>},
};

constexpr Native affineTransNatives[] = {
    {"get", bound<&mascot::AffineTrans::get>},
    {"set", bound<&mascot::AffineTrans::set>},
    {"set([[I", bound<setAffineRows>},
    {"set(L", bound<copyAffine>},
    {"setIdentity", bound<&mascot::AffineTrans::setIdentity>},
    {"setRotationX", bound<&mascot::AffineTrans::setRotationX>},
    {"setRotationY", bound<&mascot::AffineTrans::setRotationY>},
    {"setRotationZ", bound<&mascot::AffineTrans::setRotationZ>},
    {"setRotation", bound<&mascot::AffineTrans::setRotation>},
    {"lookAt", bound<&mascot::AffineTrans::lookAt>},
    {"mul", bound<setToProduct>},
    {"move", bound<movePoint>},
};

constexpr Native figureLayoutNatives[] = {
    {"setScale", bound<&mascot::Layout::setScale>},
    {"setParallelSize", bound<&mascot::Layout::setParallelSize>},
    {"setPerspective", bound<&mascot::Layout::setPerspectiveByAngle>},
    {"setPerspective", bound<&mascot::Layout::setPerspectiveByNearPlane>},
};

constexpr Native effect3dNatives[] = {
    {"setShadingType", bound<&mascot::Shading::setType>},
    {"setToonParams", bound<&mascot::Shading::setToonParams>},
    {"checkSphereMap", bound<checkSphereMap>},
};

constexpr Native mascotTextureNatives[] = {
    {"init", constructs<createFromBytes<mascot::Texture, bool>>},
    {"init", constructs<createFromResource<mascot::Texture, bool>>},
    {"init", constructs<&mascot::Texture::createFromImage>},
    {"dispose", bound<&mascot::Texture::dispose>},
};

constexpr Native actionTableNatives[] = {
    {"init", constructs<createFromBytes<mascot::ActionTable>>},
    {"init", constructs<createFromResource<mascot::ActionTable>>},
    {"dispose", bound<&mascot::ActionTable::dispose>},
    {"getNumActions", bound<&mascot::ActionTable::getNumActions>},
    {"getNumFrames", bound<&mascot::ActionTable::getNumFrames>},
};

constexpr Native figureNatives[] = {
    {"init", constructs<createFromBytes<mascot::Figure>>},
    {"init", constructs<createFromResource<mascot::Figure>>},
    {"dispose", bound<&mascot::Figure::dispose>},
    {"setPosture", bound<&mascot::Figure::setPosture>},
    {"getNumPattern", bound<&mascot::Figure::getNumPattern>},
    {"setPattern", bound<&mascot::Figure::setPattern>},
    {"getTexture", bound<&mascot::Figure::getTexture>},
    {"setTexture(L", bound<&mascot::Figure::setTexture>},
    {"setTexture([", bound<&mascot::Figure::setTextures>},
    {"getNumTextures", bound<&mascot::Figure::getNumTextures>},
    {"selectTexture", bound<&mascot::Figure::selectTexture>},
};

constexpr Native mascotGraphicsNatives[] = {
    {"init", constructs<createMascotGraphics>},
    {"bind", bound<&mascot::Graphics3D::bind>},
    {"release", bound<&mascot::Graphics3D::release>},
    {"dispose", bound<&mascot::Graphics3D::dispose>},
    {"flush", bound<&mascot::Graphics3D::flush>},
    {"renderFigure", bound<passFigure<&mascot::Graphics3D::renderFigure>>},
    {"drawFigure", bound<passFigure<&mascot::Graphics3D::drawFigure>>},
    {"renderPrimitives", bound<renderPrimitiveArrays>},
    {"drawCommandList(L", bound<runCommandsWithTexture>},
    {"drawCommandList([", bound<runCommandsWithTextures>},
};

constexpr Native figurePenNatives[] = {{"rebind", bound<&mascot::Graphics3D::rebind>}};

}  // namespace

NativeClasses mascotClasses() {
  return {
      {"com/mascotcapsule/micro3d/v3/Util3D", util3dNatives},
      {"com/mascotcapsule/micro3d/v3/Vector3D", vector3dNatives},
      {"com/mascotcapsule/micro3d/v3/AffineTrans", affineTransNatives},
      {"com/mascotcapsule/micro3d/v3/FigureLayout", figureLayoutNatives},
      {"com/mascotcapsule/micro3d/v3/Effect3D", effect3dNatives},
      {"com/mascotcapsule/micro3d/v3/Texture", mascotTextureNatives, &mascot::Texture::info},
      {"com/mascotcapsule/micro3d/v3/ActionTable", actionTableNatives, &mascot::ActionTable::info},
      {"com/mascotcapsule/micro3d/v3/Figure", figureNatives, &mascot::Figure::info},
      {"com/mascotcapsule/micro3d/v3/Graphics3D", mascotGraphicsNatives, &mascot::Graphics3D::info},
      {"javax/microedition/lcdui/FigurePen", figurePenNatives},
  };
}

}  // namespace candybar::jvm
