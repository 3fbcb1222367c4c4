// How primitives become pixels. The members are in the order in which they take effect.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "graphics/pixels.h"
#include "raster/texture.h"

namespace candybar::raster {

enum class Culling : std::uint8_t { none, back, front };

// The order of a front face's corners, as they are seen on the screen.
enum class Winding : std::uint8_t { counterClockwise, clockwise };

// Takes the interpolated alpha to be the light. The colour is scaled by `low` / 255 where that is
// below the threshold and by `high` / 255 elsewhere, and becomes opaque.
struct Toon {
  std::uint8_t threshold = 0;
  std::uint8_t low = 0;
  std::uint8_t high = 255;
};

struct Fog {
  enum class Mode : std::uint8_t { none, linear, exponential };

  Mode mode = Mode::none;
  Argb color = 0;
  float start = 0;  // Linear fog begins here, and hides everything from `end` on.
  float end = 1;
  float density = 1;
};

// With s for the fragment, a for its alpha and d for the target's pixel.
enum class Blending : std::uint8_t {
  replace,     // s
  alpha,       // s a + d (1 - a)
  alphaAdd,    // s a + d
  modulate,    // s d
  modulateX2,  // 2 s d
  half,        // (s + d) / 2. This and the next two give the fragment's own alpha.
  add,         // s + d
  subtract,    // d - s
};

struct DrawState {
  Culling culling = Culling::none;
  Winding winding = Winding::counterClockwise;
  bool flatShading = false;  // A primitive takes its last vertex's colour.

  std::optional<Toon> toon;
  std::array<Texture, textureUnits> textures;
  Fog fog;
  std::uint8_t alphaThreshold = 0;  // A fragment with less alpha is dropped.

  // The offset is `factor` times the depth's slope per pixel, plus `units` / 65536.
  float depthOffsetFactor = 0;
  float depthOffsetUnits = 0;
  bool depthTest = true;   // Equal depths pass.
  bool depthWrite = true;  // Unlike OpenGL's, it does not need the test.

  Blending blending = Blending::replace;
  bool colorWrite = true;
  bool alphaWrite = true;
};

}  // namespace candybar::raster
