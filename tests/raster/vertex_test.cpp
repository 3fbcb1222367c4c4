// The vertex stage, against OpenGL's formulas in plain arithmetic.

#include <glm/geometric.hpp>

#include "raster/deform.h"
#include "stage.h"
#include "support/catch.h"

namespace candybar::raster {
namespace {

Vec3 anyVector(Dice& dice, float low = -1, float high = 1) {
  return {anyFloat(dice, low, high), anyFloat(dice, low, high), anyFloat(dice, low, high)};
}

Vec4 expectedLight(const Lighting& lighting, Vec3 position, Vec3 normal, Argb vertexColor) {
  const Material& material = lighting.material;
  const Vec4 ambient = realColor(material.tracksVertexColor ? vertexColor : material.ambient);
  const Vec4 diffuse = realColor(material.tracksVertexColor ? vertexColor : material.diffuse);
  Vec3 sum = realColor(material.emissive);
  for (const Light& light : lighting.lights) {
    if (light.kind == Light::Kind::ambient) {
      sum += light.color * Vec3(ambient);
      continue;
    }
    Vec3 toLight = -normalize(light.direction);
    float strength = 1;
    if (light.kind != Light::Kind::directional) {
      const float d = distance(light.position, position);
      toLight = (light.position - position) / d;
      strength /= light.constantAttenuation + light.linearAttenuation * d +
                  light.quadraticAttenuation * d * d;
    }
    if (light.kind == Light::Kind::spot) {
      const float cosine = dot(-toLight, normalize(light.direction));
      strength *= cosine < light.spotCosine ? 0 : std::pow(cosine, light.spotExponent);
    }
    if (dot(normal, toLight) <= 0) continue;
    const Vec3 toCamera = lighting.localCamera ? -normalize(position) : Vec3(0, 0, 1);
    const float highlight =
        std::pow(std::max(dot(normal, normalize(toLight + toCamera)), 0.0F), material.shininess);
    sum += strength * light.color *
           Vec3(diffuse * dot(normal, toLight) + realColor(material.specular) * highlight);
  }
  return {sum, diffuse.a};
}

// Its last corner is at the origin. The triangle covers a stage of one pixel, and is clockwise.
const VectorArray corner = arrayOf({{9, 0, 0, 0}, {0, 9, 0, 0}, {0, 0, 0, 0}}, 3);
constexpr std::array<Index, 3> oneTriangle{0, 1, 2};

Mat4 translation(Vec3 offset) {
  Mat4 matrix(1);
  matrix[3] = {offset, 1};
  return matrix;
}

TEST_CASE("Lighting follows OpenGL's equation") {
  Dice dice;
  Stage stage({1, 1});
  stage.target.hasAlpha = true;
  for (int trial = 0; trial < 600; ++trial) {
    std::vector<Light> lights(dice.between(0, 3));
    for (Light& light : lights) {
      light = {static_cast<Light::Kind>(dice.between(0, 3)),
               anyVector(dice, -0.2F, 1),
               anyVector(dice, -3, 3),
               anyVector(dice),
               anyFloat(dice, 0.5F, 1),
               anyFloat(dice, 0, 0.2F),
               anyFloat(dice, 0, 0.1F),
               anyFloat(dice, 0, 0.5F),
               anyFloat(dice, 0, 4)};
    }
    const Material material{anyColor(dice),
                            anyColor(dice),
                            anyColor(dice) & 0x3f3f3f,
                            anyColor(dice),
                            anyFloat(dice, 1, dice.oneIn(2) ? 8 : 128),
                            dice.oneIn(2)};
    const Lighting lighting{material, lights,
                            Mat3(anyVector(dice), anyVector(dice), anyVector(dice)), dice.oneIn(2),
                            dice.oneIn(2)};
    const Vec3 position = anyVector(dice, -2, 2);
    const Vec3 normal = anyVector(dice, -100, 100);
    const VectorArray normals = arrayOf({{}, {}, {normal, 0}}, 3);
    const Argb color = anyColor(dice);
    const VectorArray colors = arrayOf({{}, {}, realColor(color) * 255.0F}, 4);
    const bool hasColors = dice.oneIn(2);
    const bool isBack = dice.oneIn(2);

    stage.ready().setVertices({.count = 3,
                               .positions = &corner,
                               .modelView = translation(position),
                               .projection = translation(-position),
                               .colors = hasColors ? &colors : nullptr,
                               .defaultColor = hasColors ? 0 : color,
                               .alphaFactor = 0.75F,
                               .normals = &normals,
                               .lighting = lighting});
    stage.pipeline.drawTriangles(
        {.winding = isBack ? Winding::counterClockwise : Winding::clockwise,
         .flatShading = true,
         .depthTest = false},
        oneTriangle);
    const float side = isBack && lighting.twoSided ? -1 : 1;
    const Vec4 expected =
        expectedLight(lighting, position, side * normalize(lighting.normalMatrix * normal), color);
    CAPTURE(trial);
    CHECK(errorOf(stage.at(0, 0), expected * Vec4(1, 1, 1, 0.75F)) < 0.6F);
  }
}

TEST_CASE("Texture coordinates are transformed, and divided by q for each pixel") {
  const std::vector<Argb> image{red, green, blue, white};
  const VectorArray positions = arrayOf({{0, 0, 0, 0}, {16, 0, 0, 0}, {0, 16, 0, 0}}, 3);
  const VectorArray coords = arrayOf({{0, 0, 0, 0}, {0, 0, 16, 0}, {0, 0, 0, 0}}, 3);
  Mat4 matrix(0);
  matrix[2] = {1, 0, 0, 1};
  matrix[3] = {0, 0, 0, 2};
  Stage stage({8, 1});
  stage.ready().setVertices(
      {.count = 3, .positions = &positions, .texCoords = {TexCoordArray{}, {&coords, matrix}}});
  stage.pipeline.drawTriangles({.textures = {Texture{}, {texelsOf(image, {4, 1})}}}, oneTriangle);
  CHECK(stage.picture() == Picture{"rgbbbbww"});  // s = x / (x + 2).
}

TEST_CASE("Fog's distance is along the eye's axis") {
  Stage stage({1, 1});
  stage.ready().setVertices({.count = 3,
                             .positions = &corner,
                             .modelView = translation({0, 0, -30}),
                             .projection = translation({0, 0, 30})});
  stage.pipeline.drawTriangles({.fog = {.mode = Fog::Mode::linear, .end = 40}}, oneTriangle);
  CHECK(stage.at(0, 0) == 0xff404040);
}

TEST_CASE("Only a range of the arrays is transformed, and other indices draw nothing") {
  std::vector<Vec4> points(100, Vec4(0));
  points[1] = points[41] = points[91] = {9, 0, 0, 0};
  points[2] = points[42] = points[92] = {0, 9, 0, 0};
  const VectorArray positions = arrayOf(points, 3);
  Stage stage({1, 1});
  stage.ready().setVertices({.first = 40, .count = 3, .positions = &positions, .defaultColor = 1});
  stage.pipeline.drawTriangles(
      {.blending = Blending::add},
      std::array<Index, 13>{0, 1, 2, 40, 41, 42, 90, 91, 92, ~0U, 41, 42, 40});
  CHECK(stage.at(0, 0) == black + 1);
  CHECK(stage.work.vertices <= vertexBatch);
}

TEST_CASE("Morphing adds each target's weighted difference from the base") {
  const VectorArray base = arrayOf(std::vector<Vec4>(19, {1, 2, 3, 4}), 4);
  const VectorArray first = arrayOf(std::vector<Vec4>(19, {5, 2, 3, 0}), 4);
  const VectorArray second = arrayOf(std::vector<Vec4>(19, {2, 4, 3, 4}), 4);
  const VectorArray misfit = arrayOf(std::vector<Vec4>(19, {9, 9, 9, 9}), 3);
  VectorArray result;
  morph(base, std::array<MorphTarget, 3>{{{&first, 0.5F}, {&second, -2}, {&misfit, 1}}}, result);
  const auto last = [&](int component) { return result.component(component)[18]; };
  CHECK(std::array{last(0), last(1), last(2), last(3)} == std::array<float, 4>{1, -2, 3, 2});
}

TEST_CASE("Skinning blends what each bone makes of a vertex") {
  Dice dice;
  std::vector<Mat4> bones(5);
  for (Mat4& bone : bones) {
    bone = translation(anyVector(dice)) *
           Mat4(Mat3(anyVector(dice), anyVector(dice), anyVector(dice)));
  }
  std::vector<Vec4> points(50);
  for (Vec4& point : points) point = {anyVector(dice), 1};
  std::vector<Vec4> expected(points.size(), Vec4(0));
  std::vector<Skin::Influence> influences{{-1, 0, 1}, {3, 99, 1}, {900, 0, 1}, {0, 5, 1}};
  for (int i = 0; i < 150; ++i) {
    const auto [vertex, bone, weight] = influences.emplace_back(
        Skin::Influence{dice.between(1, 49), dice.between(0, 4), anyFloat(dice, 0, 1)});
    expected[vertex] += weight * bones[bone] * points[vertex];
  }
  bones.emplace_back(NAN);

  VectorArray result;
  Skin(influences).apply(arrayOf(points, 3), bones, result);
  CHECK(std::isnan(result.component(0)[0]));
  for (int i = 1; i < result.count(); ++i) {
    const Vec3 point(result.component(0)[i], result.component(1)[i], result.component(2)[i]);
    CHECK(distance(point, Vec3(expected[i])) < 1e-5F);
  }
}

TEST_CASE("Every instruction set morphs and skins to the same bits") {
  Dice dice;
  std::vector<Vec4> points(2 * vertexBatch);
  for (Vec4& point : points) point = {anyVector(dice), 1};
  const VectorArray source = arrayOf(points, 3);
  const Mat4 bone(Mat3{anyVector(dice), anyVector(dice), anyVector(dice)});
  Skin::BoneWeights batch{.firstVertex = vertexBatch};
  for (float& weight : batch.weights) weight = anyFloat(dice, 0, 1);

  const auto deformed = [&](const Kernels& kernels) {
    VectorArray sum = source;
    kernels.addBone(source, batch, bone, sum);
    kernels.addMorph(source.component(0), source.component(1), 0.3F, sum.count(), sum.component(2));
    return std::vector(sum.component(0), sum.component(0) + 3 * sum.count());
  };
  for (const Kernels* kernels : supportedKernels()) {
    CHECK(deformed(*kernels) == deformed(bestKernels()));
  }
}

}  // namespace
}  // namespace candybar::raster
