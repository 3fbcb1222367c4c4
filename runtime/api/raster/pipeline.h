// The 3D pipeline: set a target, set vertices, and draw primitives that index them. Any floats and
// indices are safe: a primitive with a vertex that is not finite, or not there, is left out.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "raster/draw_state.h"
#include "raster/target.h"
#include "raster/vertices.h"

namespace candybar::raster {

struct Kernels;

using Index = std::uint32_t;

// What drawing has cost. It is the same on every processor, and with or without a sharp picture.
struct Work {
  std::uint64_t vertices = 0;
  std::uint64_t triangles = 0;
  std::uint64_t pixels = 0;  // Those that were looked at, in whole blocks.

  bool operator==(const Work&) const = default;

  // For Heap::noteWork: filling this many bytes takes about as long.
  constexpr std::uint64_t bytes() const { return 64 * vertices + 128 * triangles + 16 * pixels; }
};

// Upright on the screen, and at one depth. Both texture units get its coordinates.
struct Rectangle {
  // In the target's pixels, whatever the viewport. A pixel is drawn if its centre lies inside.
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;
  float z = 0;  // From -1 at the near plane to 1 at the far one.
  TexCoord topLeft{0, 0};
  TexCoord bottomRight{1, 1};
  Argb color = 0xffffffff;
  float fogDistance = 0;
};

// An image whose `crop` is stretched over the viewport, and point-sampled.
struct Backdrop {
  Texels texels;
  Rect crop;  // It may lie anywhere. If it or the image is empty, only the colour is drawn.
  bool repeatX = false;
  bool repeatY = false;
  Argb color = 0;  // Outside the image.
};

// It holds only scratch memory, so a keyframe needs nothing of it.
class Pipeline {
public:
  // Hears of new work at the end of each call, and every million pixels or so in a long one, which
  // it ends by returning false or by throwing. It must not give way to another thread.
  using Meter = std::function<bool(const Work&)>;

  explicit Pipeline(Meter meter = {});
  Pipeline(Meter meter, const Kernels& kernels);
  ~Pipeline();

  // The buffers must stay where they are for as long as they are drawn to.
  void setTarget(const Target& target);

  // These fill the scissor rectangle, whatever the write masks.
  void clearColor(Argb color);
  void clearDepth();
  void drawBackdrop(const Backdrop& backdrop);

  // Each replaces the vertices. They last through any number of draws and targets.
  void setVertices(const VertexArrays& arrays);
  void setVertices(std::span<const Vertex> vertices);

  // Three indices for each triangle, two for each line, and one for each point. Lines and points
  // are one pixel wide, and never culled. Pixel centres lie at halves.
  void drawTriangles(const DrawState& state, std::span<const Index> indices);
  void drawLines(const DrawState& state, std::span<const Index> indices);
  void drawPoints(const DrawState& state, std::span<const Index> indices);

  // It is never culled, and leaves the vertices as they are.
  void drawRectangle(const DrawState& state, const Rectangle& rectangle);

private:
  class Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace candybar::raster
