// Random scenes, some of them hostile, must come out the same however they are drawn.

#include <bit>
#include <limits>
#include <memory>

#include "stage.h"
#include "support/catch.h"

namespace candybar::raster {
namespace {

class RandomScene {
public:
  RandomScene(int seed, bool isHostile) : dice_(seed), isHostile_(isHostile) {}

  std::unique_ptr<Stage> draw(const Kernels& kernels, int sharpScale) {
    auto stage = std::make_unique<Stage>(dice_.size(1, 45), sharpScale, kernels);
    for (int i = 0; i < 8; ++i) drawSomething(*stage);
    return stage;
  }

private:
  float number(float low, float high) {
    constexpr float most = std::numeric_limits<float>::max();
    constexpr std::array<float, 13> nasty{NAN,   -NAN,   INFINITY, -INFINITY, most,  -most, 0,
                                          1e17F, -1e17F, 1e-17F,   1e-42F,    -3e9F, 5e6F};
    return isHostile_ && dice_.oneIn(40) ? dice_.anyOf(nasty) : anyFloat(dice_, low, high);
  }

  Vec3 vector(float low, float high) {
    return Vec3{number(low, high), number(low, high), number(low, high)};
  }

  template <class Enum>
  Enum upTo(Enum last) {
    return static_cast<Enum>(dice_.between(0, static_cast<int>(last)));
  }

  std::uint8_t byte() { return dice_.between(0, 255); }

  Rect area(Size size) {
    if (isHostile_ && dice_.oneIn(6)) {
      return {dice_.extreme(), dice_.extreme(), dice_.extreme(), dice_.extreme()};
    }
    return dice_.oneIn(2) ? Rect::of(size) : Rect{Rect::at(dice_.point(-9, 9), {size.width, 30})};
  }

  Mat4 nearIdentity(float noise) {
    Mat4 matrix(1);
    for (int i = 0; i < 16; ++i) matrix[i / 4][i % 4] += dice_.oneIn(3) ? number(-noise, noise) : 0;
    return matrix;
  }

  VectorArray array(int count, int components, float low, float high) {
    VectorArray values(count, components);
    for (int i = 0; i < count * components; ++i) {
      values.component(i / count)[i % count] = number(low, high);
    }
    return values;
  }

  Texture texture(int unit) {
    const Size size = dice_.size(1, 24);
    images_[unit] = dice_.pixels(size.area(), Opacity::translucent);
    mipmaps_[unit].resize(mipmapCount(size));
    buildMipmaps(texelsOf(images_[unit], size), mipmaps_[unit]);
    return {texelsOf(images_[unit], size),
            mipmaps_[unit],
            upTo(Channels::colorAndAlpha),
            upTo(TextureFunction::add),
            anyColor(dice_),
            upTo(Wrap::clamp),
            upTo(Wrap::clamp),
            upTo(Filter::linear),
            upTo(LevelFilter::linear)};
  }

  DrawState state() {
    DrawState state{upTo(Culling::front), upTo(Winding::clockwise), dice_.oneIn(4)};
    if (dice_.oneIn(8)) state.toon = Toon{byte(), byte(), byte()};
    for (int unit = 0; unit < textureUnits; ++unit) {
      if (dice_.oneIn(2)) state.textures[unit] = texture(unit);
    }
    state.fog = {upTo(Fog::Mode::exponential), anyColor(dice_), number(0, 1), number(1, 4),
                 number(0, 1)};
    if (dice_.oneIn(3)) state.alphaThreshold = byte();
    state.depthOffsetFactor = number(-1, 1);
    state.depthOffsetUnits = number(-9, 9);
    state.depthTest = !dice_.oneIn(4);
    state.depthWrite = !dice_.oneIn(4);
    state.blending = upTo(Blending::subtract);
    state.colorWrite = !dice_.oneIn(9);
    state.alphaWrite = !dice_.oneIn(4);
    return state;
  }

  void setArrays(Pipeline& pipeline, int count) {
    const VectorArray positions = array(count, 3, -1.5F, 1.5F);
    const VectorArray colors = array(count, dice_.between(2, 4), 0, 255);
    const VectorArray normals = array(count, 3, -1, 1);
    const VectorArray coords = array(count, dice_.between(2, 3), -1, 1);
    std::vector<Light> lights(dice_.between(0, 3));
    for (Light& light : lights) {
      light = {upTo(Light::Kind::spot),
               vector(0, 1),
               vector(-2, 2),
               vector(-1, 1),
               number(0, 1),
               number(0, 1),
               number(0, 1),
               number(0, 1),
               number(0, 9)};
    }
    const Material material{anyColor(dice_), anyColor(dice_), anyColor(dice_) & 0x3f3f3f,
                            anyColor(dice_), number(0, 128),  dice_.oneIn(2)};
    const Lighting lighting{material, lights, nearIdentity(1), dice_.oneIn(2), dice_.oneIn(2)};
    pipeline.setVertices({0,
                          count,
                          &positions,
                          nearIdentity(0.3F),
                          nearIdentity(1),
                          &colors,
                          anyColor(dice_),
                          number(0.5F, 1),
                          &normals,
                          dice_.oneIn(2) ? std::optional(lighting) : std::nullopt,
                          {TexCoordArray{&coords, nearIdentity(1)}, {&coords, nearIdentity(3)}}});
  }

  // Neighbours lie close together, so that there are small triangles too.
  void setFinishedVertices(Pipeline& pipeline, int count) {
    std::vector<Vertex> vertices(count);
    Vec3 at(0);
    for (Vertex& vertex : vertices) {
      at = dice_.oneIn(9) ? vector(-1, 1) : at + vector(-0.1F, 0.1F);
      const float w = number(0.5F, 2);
      const TexCoord coords{at.x + number(0, 0.1F), at.y + number(0, 0.1F)};
      vertex = {at.x * w, at.y * w, at.z * w, w, anyColor(dice_), {coords, coords}, number(0, 4)};
    }
    pipeline.setVertices(vertices);
  }

  void drawSomething(Stage& stage) {
    stage.target.hasAlpha = dice_.oneIn(2);
    stage.target.viewport = area(stage.size);
    stage.target.scissor = area(stage.size);
    stage.target.farDepth = number(0.5F, 1);
    Pipeline& pipeline = stage.ready();

    const int count = dice_.between(3, 70);
    dice_.oneIn(2) ? setArrays(pipeline, count) : setFinishedVertices(pipeline, count);
    std::vector<Index> indices(dice_.oneIn(20) ? 500 : 40);
    Index next = 0;
    for (Index& index : indices) index = (next += dice_.between(0, 2)) % (count + 1);

    switch (dice_.between(0, 11)) {
      case 0: return pipeline.clearDepth();
      case 1:
        return pipeline.drawBackdrop(
            {texture(0).texels, area({9, 9}), dice_.oneIn(2), dice_.oneIn(2), anyColor(dice_)});
      case 2: return pipeline.drawLines(state(), indices);
      case 3: return pipeline.drawPoints(state(), indices);
      case 4: {
        const Rectangle rectangle{number(-9, 9), number(-9, 9), number(9, 60), number(9, 60),
                                  number(-1, 1)};
        return pipeline.drawRectangle(state(), rectangle);
      }
      default: return pipeline.drawTriangles(state(), indices);
    }
  }

  Dice dice_;
  bool isHostile_;
  std::array<std::vector<Argb>, textureUnits> images_;
  std::array<std::vector<Argb>, textureUnits> mipmaps_;
};

bool isSame(const Sheet& a, const Sheet& b) {
  return a.pixels == b.pixels && a.depths == b.depths;
}

// FNV-1a, a word at a time.
void fold(std::uint64_t& hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x100000001b3;
}

TEST_CASE("Every instruction set draws the same pixels and counts the same work") {
  std::uint64_t hash = 0;
  for (int seed = 0; seed < 160; ++seed) {
    const RandomScene scene(seed, seed % 2 == 1);
    const int sharpScale = seed % 8 < 2 ? 2 : 1;
    const auto expected = RandomScene(scene).draw(bestKernels(), sharpScale);
    for (const Kernels* kernels : supportedKernels()) {
      if (kernels == &bestKernels()) continue;
      const auto stage = RandomScene(scene).draw(*kernels, sharpScale);
      CAPTURE(seed);
      CHECK(isSame(*stage, *expected));
      CHECK(isSame(stage->sharp, expected->sharp));
      CHECK(stage->work == expected->work);
    }
    for (const Argb pixel : expected->pixels) fold(hash, pixel);
    fold(hash, expected->work.bytes());
  }
  // This holds other processors and compilers to the same. A change to it changes recordings too.
  CHECK(hash == 0x591456e32440437d);
}

TEST_CASE("A sharp picture changes neither the phone's pixels nor the work") {
  for (int seed = 1000; seed < 1040; ++seed) {
    const RandomScene scene(seed, seed % 2 == 1);
    const auto plain = RandomScene(scene).draw(bestKernels(), 1);
    const auto sharpened = RandomScene(scene).draw(bestKernels(), 2 + seed % 3);
    CAPTURE(seed);
    CHECK(isSame(*plain, *sharpened));
    CHECK(plain->work == sharpened->work);
  }
}

TEST_CASE("A sharp picture is what a larger target would show") {
  const std::vector<Vertex> corners{
      {-1, 0.9F, 0, 1, red}, {2, 0.3F, 1, 2, green}, {0, -1.5F, -2, 1, blue}};
  Stage small({10, 9}, 3);
  small.target.viewport = {-1, 2, 12, 8};
  small.target.scissor = {3, 1, 6, 7};
  small.draw({}, corners);
  Stage large({30, 27});
  large.target.viewport = {-3, 6, 36, 24};
  large.target.scissor = {9, 3, 18, 21};
  large.draw({}, corners);
  CHECK(std::ranges::count(large.pixels, black) < 700);
  CHECK(isSame(small.sharp, large));
}

TEST_CASE("A triangle with a corner that is not finite is left out") {
  for (const float bad : {NAN, INFINITY, -INFINITY, 3e38F}) {
    for (float Vertex::* const member : {&Vertex::x, &Vertex::y, &Vertex::z, &Vertex::w}) {
      std::vector<Vertex> corners{{0, 0}, {9, 0}, {0, 9}};
      corners[1].*member = bad;
      Stage stage({2, 1});
      stage.draw({}, corners);
      CHECK(stage.picture() == Picture{"kk"});
    }
  }
}

TEST_CASE("The meter hears of a long draw in parts, and can end it") {
  Sheet sheet({128, 128});
  std::vector<Work> reports;
  Pipeline pipeline([&](const Work& work) {
    reports.push_back(work);
    return reports.size() < 3;
  });
  pipeline.setTarget({.buffers = sheet.buffers(), .scissor = Rect::of(sheet.size)});
  pipeline.setVertices(std::vector<Vertex>{{0, 0}, {300, 0}, {0, 300}});
  std::vector<Index> indices(300'000);
  for (std::size_t i = 0; i < indices.size(); ++i) indices[i] = i % 3;
  pipeline.drawTriangles({.depthWrite = false, .colorWrite = false}, indices);
  REQUIRE(reports.size() == 3);
  CHECK(reports[0] == Work{.vertices = 3});
  CHECK(reports[1].triangles < 1000);
  CHECK(reports[1].pixels >= reports[1].triangles * sheet.size.area());
}

}  // namespace
}  // namespace candybar::raster
