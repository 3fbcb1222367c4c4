// Times the 3D pipeline alone, on a 240x320 target, with each instruction set.
//
//   raster_bench [CASE...]   prints the CPU microseconds of each case, for the fastest set first

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <numbers>
#include <random>
#include <string_view>
#include <vector>

#include "raster/kernels.h"
#include "raster/pipeline.h"

namespace candybar::raster {
namespace {

constexpr Size screen{240, 320};
constexpr Size imageSize{64, 64};

// A wavy sheet that fills the screen, and recedes towards its top.
struct Grid {
  Grid(int columns, int rows)
      : positions((columns + 1) * (rows + 1), 3),
        normals(positions.count(), 3),
        coords(positions.count(), 2) {
    for (int i = 0; i < positions.count(); ++i) {
      const int row = i / (columns + 1);
      const float s = static_cast<float>(i % (columns + 1)) / columns;
      const float t = static_cast<float>(row) / rows;
      const float depth = 2 / (1 + t);
      const float wave = sine(std::numbers::pi * 7 * s) * sine(std::numbers::pi * 5 * t) / 50;
      const Vec3 position = Vec3(2 * s - 1 + wave, 1 - 2 * t + wave, -1) * depth;
      for (int axis = 0; axis < 3; ++axis) {
        positions.component(axis)[i] = position[axis];
        normals.component(axis)[i] = Vec3(30 * wave, t - s, 1)[axis];
      }
      coords.component(0)[i] = position.x / 3;
      coords.component(1)[i] = depth;
      if (s < 1 && t < 1) {
        const Index a = i;
        const Index b = a + columns + 1;
        indices.insert(indices.end(), {a, b, a + 1, a + 1, b, b + 1});
      }
    }
  }

  VertexArrays arrays(float repeats) const {
    const Mat4 projection({1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1.25F, -1}, {0, 0, -1.125F, 0});
    return {.count = positions.count(),
            .positions = &positions,
            .projection = projection,
            .normals = &normals,
            .texCoords = {TexCoordArray{&coords, Mat4(Mat3(repeats))}, {&coords}}};
  }

  VectorArray positions;
  VectorArray normals;
  VectorArray coords;
  std::vector<Index> indices;
};

struct Case {
  std::string_view name;
  Size cells;
  DrawState state;
  float repeats = 4;  // Of the texture. With 1, a texel covers about four pixels each way.
  bool isLit = false;
  std::size_t trianglesPerDraw = 1 << 20;
};

// The least of several passes, since other programs only ever add to it.
double microseconds(const std::function<void()>& frame) {
  constexpr int frames = 20;
  double least = 1e9;
  for (int pass = 0; pass < 9; ++pass) {
    const std::clock_t start = std::clock();
    for (int i = 0; i < frames; ++i) frame();
    least = std::min(least, (std::clock() - start) * 1e6 / CLOCKS_PER_SEC / frames);
  }
  return least;
}

double timeCase(const Case& workload, const Kernels& kernels) {
  std::vector<Argb> pixels(screen.area(), alphaMask);
  std::vector<Depth> depths(depthCount(screen));
  const Grid grid(workload.cells.width, workload.cells.height);
  const std::vector<Light> lights{{Light::Kind::ambient}, {}, {Light::Kind::omni}};
  VertexArrays arrays = grid.arrays(workload.repeats);
  if (workload.isLit) arrays.lighting = {{.specular = 0xffffff, .shininess = 24}, lights};

  Pipeline pipeline({}, kernels);
  return microseconds([&] {
    pipeline.setTarget({.buffers = {{pixels.data(), screen.width, screen}, depths},
                        .viewport = Rect::of(screen),
                        .scissor = Rect::of(screen)});
    pipeline.clearDepth();
    pipeline.setVertices(arrays);
    for (std::span<const Index> rest = grid.indices; !rest.empty();) {
      const std::size_t count = std::min(rest.size(), 3 * workload.trianglesPerDraw);
      pipeline.drawTriangles(workload.state, rest.first(count));
      rest = rest.subspan(count);
    }
  });
}

void runCases(std::span<char*> names) {
  std::vector<Argb> image(imageSize.area());
  std::ranges::generate(image, std::mt19937());
  const Texels texels{image.data(), imageSize.width, imageSize};
  std::vector<Argb> mipmaps(mipmapCount(imageSize));
  buildMipmaps(texels, mipmaps);

  const Texture nearest{texels, mipmaps, Channels::colorAndAlpha};
  Texture linear = nearest;
  linear.filter = Filter::linear;
  Texture trilinear = linear;
  trilinear.levelFilter = LevelFilter::linear;

  const std::vector<Case> cases{
      {"flat", {1, 1}},
      {"nearest", {1, 1}, {.textures = {nearest}}},
      {"nearest-close", {1, 1}, {.textures = {nearest}}, 1},
      {"linear", {1, 1}, {.textures = {linear}}},
      {"linear-close", {1, 1}, {.textures = {linear}, .blending = Blending::alpha}, 1},
      {"trilinear", {1, 1}, {.textures = {trilinear}}, 16},
      {"fog-cutout",
       {1, 1},
       {.textures = {nearest}, .fog = {Fog::Mode::linear}, .alphaThreshold = 9}},
      {"medium", {15, 20}, {.textures = {nearest}}, 4, true},
      {"small", {40, 50}, {.textures = {nearest}}, 4, true},
      {"small-singly", {40, 50}, {.textures = {nearest}}, 4, true, 1},
      {"tiny", {100, 100}, {}, 4, true},
      {"culled", {100, 100}, {.culling = Culling::front}},
  };
  for (const Case& workload : cases) {
    if (!names.empty() && std::ranges::find(names, workload.name) == names.end()) continue;
    fmt::print("{:14}", workload.name);
    for (const Kernels* kernels : supportedKernels()) {
      fmt::print("{:8.0f}", timeCase(workload, *kernels));
    }
    fmt::print("\n");
  }
}

}  // namespace
}  // namespace candybar::raster

int main(int count, char** arguments) {
  candybar::raster::runCases(std::span(arguments, count).subspan(1));
}
