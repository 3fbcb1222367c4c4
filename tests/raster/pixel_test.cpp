// What happens to a pixel, against each mode's formula in plain arithmetic.

#include <glm/common.hpp>

#include "stage.h"
#include "support/catch.h"

namespace candybar::raster {
namespace {

// Draws one pixel over another, in a target with alpha.
Argb pixelFrom(const DrawState& state, const Rectangle& rectangle, Argb before = black) {
  static Stage stage({1, 1});
  stage.target.hasAlpha = true;
  stage.pixels[0] = before;
  stage.depths[0] = clearedDepth;
  stage.fill(state, rectangle);
  return stage.pixels[0];
}

Vec4 expectedBlend(Blending blending, Vec4 s, Vec4 d) {
  switch (blending) {
    case Blending::replace: break;
    case Blending::alpha: return s * s.a + d * (1 - s.a);
    case Blending::alphaAdd: return s * s.a + d;
    case Blending::modulate: return s * d;
    case Blending::modulateX2: return 2.0F * s * d;
    case Blending::half: return {Vec3(s + d) / 2.0F, s.a};
    case Blending::add: return {Vec3(s + d), s.a};
    case Blending::subtract: return {Vec3(d - s), s.a};
  }
  return s;
}

Vec4 expectedTexturing(const Texture& texture, Vec4 f, Vec4 t) {
  if (texture.channels == Channels::color) t.a = 1;
  Vec4 result = f * t;
  switch (texture.function) {
    case TextureFunction::modulate: break;
    case TextureFunction::replace:
      result = {Vec3(t), texture.channels == Channels::color ? f.a : t.a};
      break;
    case TextureFunction::decal: result = {Vec3(glm::mix(f, t, t.a)), f.a}; break;
    case TextureFunction::blend:
      result = {Vec3(glm::mix(f, realColor(texture.blendColor), t)), result.a};
      break;
    case TextureFunction::add: result = {Vec3(glm::min(f + t, 1.0F)), result.a}; break;
  }
  return texture.channels == Channels::alpha ? Vec4(Vec3(f), result.a) : result;
}

Vec4 expectedSample(const Texture& texture, float s, float t) {
  const Size size = texture.texels.size;
  const auto wrapped = [](float at, int length, Wrap wrap) {
    const int index = static_cast<int>(std::floor(at));
    return wrap == Wrap::clamp ? std::clamp(index, 0, length - 1)
                               : (index % length + length) % length;
  };
  const auto texel = [&](float x, float y) {
    return realColor(texture.texels.row(
        wrapped(y, size.height, texture.wrapT))[wrapped(x, size.width, texture.wrapS)]);
  };
  if (texture.filter == Filter::nearest) return texel(s * size.width, t * size.height);
  const float x = s * size.width - 0.5F;
  const float y = t * size.height - 0.5F;
  return glm::mix(glm::mix(texel(x, y), texel(x + 1, y), glm::fract(x)),
                  glm::mix(texel(x, y + 1), texel(x + 1, y + 1), glm::fract(x)), glm::fract(y));
}

TEST_CASE("Each blending mode follows its formula") {
  Dice dice;
  for (int trial = 0; trial < 800; ++trial) {
    const auto blending = static_cast<Blending>(trial % 8);
    const Argb source = anyColor(dice);
    const Argb before = anyColor(dice);
    CAPTURE(trial);
    CHECK(errorOf(pixelFrom({.blending = blending}, {.color = source}, before),
                  expectedBlend(blending, realColor(source), realColor(before))) <= 1.01F);
  }
  CHECK(pixelFrom({.blending = Blending::alpha}, {.color = 0x00ffffff}, 0x12345678) == 0x12345678);
  CHECK(pixelFrom({.blending = Blending::alpha}, {.color = 0xffabcdef}, 0x12345678) == 0xffabcdef);
}

TEST_CASE("Two texture units apply each function to each kind of image") {
  Dice dice;
  for (int trial = 0; trial < 900; ++trial) {
    const std::array texels{anyColor(dice), anyColor(dice)};
    const Argb color = dice.oneIn(3) ? white : anyColor(dice);
    DrawState state;
    Vec4 expected = realColor(color);
    for (int unit = 0; unit < textureUnits; ++unit) {
      if (dice.oneIn(3)) continue;
      state.textures[unit] = {.texels = {&texels[unit], 1, {1, 1}},
                              .channels = static_cast<Channels>(dice.between(0, 2)),
                              .function = static_cast<TextureFunction>(dice.between(0, 4)),
                              .blendColor = anyColor(dice)};
      expected = expectedTexturing(state.textures[unit], expected, realColor(texels[unit]));
    }
    CAPTURE(trial);
    CHECK(errorOf(pixelFrom(state, {.color = color}), expected) <= 2);
  }
}

TEST_CASE("Textures of any size wrap and filter as in OpenGL") {
  Dice dice;
  for (int trial = 0; trial < 120; ++trial) {
    const Size size = dice.size(1, 17);
    const std::vector<Argb> image = dice.pixels(size.area(), Opacity::translucent);
    const Texture texture{.texels = texelsOf(image, size),
                          .channels = Channels::colorAndAlpha,
                          .wrapS = static_cast<Wrap>(dice.between(0, 1)),
                          .wrapT = static_cast<Wrap>(dice.between(0, 1)),
                          .filter = static_cast<Filter>(dice.between(0, 1))};
    // No pixel's centre then comes close to the border of two texels.
    constexpr int side = 16;
    const Point start = dice.point(-30, 30);
    const Point step = dice.point(-9, 9);
    const auto coordinates = [&](float x, float y) {
      return TexCoord{(start.x + 0.0625F + step.x * x / 4) / size.width,
                      (start.y + 0.0625F + step.y * y / 4) / size.height};
    };
    Stage stage({side, side});
    stage.target.hasAlpha = true;
    stage.fill({.textures = {texture}},
               {.topLeft = coordinates(0, 0), .bottomRight = coordinates(side, side)});
    float error = 0;
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        const TexCoord at = coordinates(x + 0.5F, y + 0.5F);
        error = std::max(error, errorOf(stage.at(x, y), expectedSample(texture, at.s, at.t)));
      }
    }
    CAPTURE(trial);
    CHECK(error <= 1.5F);
  }
}

TEST_CASE("Mipmaps average squares of four, down to one texel") {
  const std::vector<Argb> image{0x04000000, 0x08000000, 0x00001000, 0x00001000,
                                0x0c000000, 0x10000000, 0x00001000, 0x000010fc};
  std::vector<Argb> mipmaps(mipmapCount({4, 2}));
  buildMipmaps(texelsOf(image, {4, 2}), mipmaps);
  CHECK(mipmaps == std::vector<Argb>{0x0a000000, 0x0000103f, 0x05000820});
}

TEST_CASE("The mipmap level follows the texels that a pixel spans") {
  const std::vector<Argb> base(16, red);
  const std::vector<Argb> mipmaps{green, green, green, green, blue};
  const auto colorAtStep = [&](LevelFilter filter, float across, float down) {
    const Texture texture{
        .texels = texelsOf(base, {4, 4}), .mipmaps = mipmaps, .levelFilter = filter};
    return pixelFrom({.textures = {texture}}, {.bottomRight = {across / 4, down / 4}});
  };
  CHECK(colorAtStep(LevelFilter::baseLevel, 9, 9) == red);
  CHECK(colorAtStep(LevelFilter::nearest, 0.1F, 1.3F) == red);
  CHECK(colorAtStep(LevelFilter::nearest, 0.1F, 1.5F) == green);
  CHECK(colorAtStep(LevelFilter::nearest, -2.7F, 1) == green);
  CHECK(colorAtStep(LevelFilter::nearest, 3, 1) == blue);
  CHECK(colorAtStep(LevelFilter::linear, 0.5F, 0.5F) == red);
  CHECK(errorOf(colorAtStep(LevelFilter::linear, 1.4142F, 1), {0.5F, 0.5F, 0, 1}) < 4);
  CHECK(errorOf(colorAtStep(LevelFilter::linear, 1, 2.8284F), {0, 0.5F, 0.5F, 1}) < 4);
  CHECK(colorAtStep(LevelFilter::linear, 1000, 1) == blue);
}

TEST_CASE("Fog follows its formulas, and leaves alpha alone") {
  Dice dice;
  for (int trial = 0; trial < 200; ++trial) {
    const Fog fog{trial % 2 == 0 ? Fog::Mode::linear : Fog::Mode::exponential, anyColor(dice),
                  anyFloat(dice, -5, 20), anyFloat(dice, 21, 40), anyFloat(dice, 0, 0.3F)};
    const float distance = anyFloat(dice, 0, 50);
    const Argb color = anyColor(dice);
    const float clearness = fog.mode == Fog::Mode::linear
                                ? std::clamp((fog.end - distance) / (fog.end - fog.start), 0.F, 1.F)
                                : std::exp(-fog.density * distance);
    const Vec4 expected(Vec3(glm::mix(realColor(fog.color), realColor(color), clearness)),
                        realColor(color).a);
    CHECK(errorOf(pixelFrom({.fog = fog}, {.color = color, .fogDistance = distance}), expected) <
          1.1F);
  }
}

TEST_CASE("Colours are interpolated with perspective, and depths without") {
  // The third corner lies far outside the guard band in the second trial.
  for (const float reach : {1.0F, 1000.0F}) {
    Stage stage({32, 32});
    const std::array w{1.0F, 4.0F, 2.0F};
    stage.draw({}, {{0, 0, 0, w[0], red},
                    {64 * w[1], 0, 0.5F * w[1], w[1], green},
                    {0, 64 * reach * w[2], -w[2], w[2], blue}});
    float colorError = 0;
    float depthError = 0;
    for (int y = 0; y < 31; ++y) {
      for (int x = 0; x < 31; ++x) {
        const float second = (x + 0.5F) / 64;
        const float third = (y + 0.5F) / 64 / reach;
        const Vec3 shares((1 - second - third) / w[0], second / w[1], third / w[2]);
        const Vec4 expected(shares / (shares.x + shares.y + shares.z), 1);
        colorError = std::max(colorError, errorOf(stage.at(x, y), expected));
        depthError =
            std::max(depthError, std::abs(stage.depthAt(x, y) - (0.5F + second / 4 - third / 2)));
      }
    }
    CHECK(colorError < 2);
    CHECK(depthError < 2e-5F);
  }
}

TEST_CASE("Flat shading takes the last vertex's colour, even if that is clipped away") {
  Stage stage({2, 1});
  stage.draw({.flatShading = true}, {{0, 0, 0, 1, red}, {9, 0, 0, 1, green}, {0, 9, -3, 1, blue}});
  CHECK(stage.picture() == Picture{"bb"});
}

TEST_CASE("Toon shading has two levels, with their border inside the triangle") {
  Stage stage({4, 1});
  stage.target.hasAlpha = true;
  stage.draw({.toon = Toon{.threshold = 64, .low = 0, .high = 255}},
             {{0, 0, 0, 1, 0x0000ff00}, {8, 0, 0, 1, 0xff00ff00}, {0, 9, 0, 1, 0x0000ff00}});
  CHECK(stage.picture() == Picture{"kkgg"});
}

TEST_CASE("The depth test passes equal and nearer depths") {
  Stage stage({1, 1});
  const auto shows = [&](const DrawState& state, float z) {
    stage.pixels[0] = black;
    stage.fill(state, {.z = z});
    return stage.pixels[0] == white;
  };
  CHECK(!shows({}, 1.01F));
  CHECK(shows({}, 1));
  CHECK(shows({}, 0.25F));
  CHECK(shows({}, 0.25F));
  CHECK(!shows({}, 0.26F));
  CHECK(shows({.depthWrite = false}, -1));
  CHECK(shows({.depthTest = false, .depthWrite = false}, 0.9F));
  CHECK(stage.depthAt(0, 0) == 0.625F);
  CHECK(shows({.depthTest = false}, 0.5F));
  CHECK(stage.depthAt(0, 0) == 0.75F);

  stage.target.nearDepth = 0.5F;
  stage.target.farDepth = 0;
  CHECK(shows({}, 0.5F));
  CHECK(stage.depthAt(0, 0) == 0.125F);

  stage.target.buffers.depth = {};
  CHECK(shows({}, -1));
}

TEST_CASE("The depth offset has a constant part and one that grows with the slope") {
  Stage stage({8, 8});
  stage.draw({.depthOffsetFactor = 2, .depthOffsetUnits = -4096},
             {{0, 0, -1}, {16, 0, -0.5F}, {0, 16, 1}});
  const float expected = 2.5F / 64 + 3.5F / 16 + 2.0F / 16 - 1.0F / 16;
  CHECK(std::abs(stage.depthAt(2, 3) - expected) < 1e-4F);
}

TEST_CASE("A fragment below the alpha threshold leaves neither colour nor depth") {
  Stage stage({4, 1});
  const std::vector<Argb> image{0x7fff0000, 0x80ff0000, 0x00ff0000, 0xffff0000};
  const Texture texture{.texels = texelsOf(image, {4, 1}), .channels = Channels::colorAndAlpha};
  stage.fill({.textures = {texture}, .alphaThreshold = 0x80}, {});
  stage.fill({}, {.z = 0.5F, .color = blue});
  CHECK(stage.picture() == Picture{"brbr"});
}

TEST_CASE("Triangles of one draw hide each other, also with an alpha threshold") {
  for (const std::uint8_t threshold : {0, 1}) {
    Stage stage({1, 1});
    std::vector<Vertex> corners;
    for (const auto& [z, color] : {std::pair(0.5F, red), {0.0F, green}, {0.25F, blue}}) {
      corners.insert(corners.end(),
                     {{0, 0, z, 1, color}, {3, 0, z, 1, color}, {0, 3, z, 1, color}});
    }
    stage.draw({.alphaThreshold = threshold}, corners);
    CHECK(stage.at(0, 0) == green);
  }
}

TEST_CASE("Write masks and opaque targets keep their channels") {
  CHECK(pixelFrom({.colorWrite = false}, {.color = 0x11223344}, 0xaabbccdd) == 0x11bbccdd);
  CHECK(pixelFrom({.alphaWrite = false}, {.color = 0x11223344}, 0xaabbccdd) == 0xaa223344);
  Stage opaque({1, 1});
  opaque.fill({}, {.color = 0x11223344});
  CHECK(opaque.at(0, 0) == 0xff223344);
}

}  // namespace
}  // namespace candybar::raster
