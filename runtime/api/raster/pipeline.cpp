#include "raster/pipeline.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "raster/backdrop.h"
#include "raster/kernels.h"
#include "raster/vertex_input.h"

namespace candybar::raster {
namespace {

// Both layers get this many triangles, and then the meter may be told. Each could fill the scissor
// rectangle, so a large one takes fewer.
std::size_t trianglesPerRound(const Rect& scissor) {
  return std::clamp<std::int64_t>((1 << 24) / (scissor.size().area() + 1), 1, 128);
}

constexpr std::uint64_t bytesPerReport = Work{.pixels = 1 << 20}.bytes();

// Two triangles of four vertices in a zigzag. Each ends on one of the last two.
constexpr std::array<Index, 6> quadIndices{0, 1, 2, 1, 2, 3};

// From the middle of a line or a point to its sides, in pixels. They are a little uneven so that a
// vertex at whole coordinates lights the pixel that begins there.
constexpr std::array<float, 2> sideOffsets{-0.5F + 1.0F / 64, 0.5F + 1.0F / 64};

DrawState withoutCulling(DrawState state) {
  state.culling = Culling::none;
  return state;
}

}  // namespace

class Pipeline::Stages {
public:
  Stages(Meter meter, const Kernels& kernels) : meter_(std::move(meter)), kernels_(kernels) {}

  void setTarget(const Target& target) {
    layers_[0] = Layer(target, false);
    layers_[1] = target.sharpScale > 1 ? Layer(target, true) : Layer();
    layerCount_ = layers_[0].scissor.empty() ? 0 : layers_[1].scissor.empty() ? 1 : 2;
    isProjected_ = false;
  }

  void clearDepth() {
    for (const Layer& layer : layers()) {
      if (layer.depth != nullptr) kernels_.clearDepth(layer);
    }
    if (layers_[0].depth != nullptr) countFill();
    report();
  }

  void drawBackdrop(const Backdrop& backdrop) {
    for (const Layer& layer : layers()) paintBackdrop(layer, backdrop);
    countFill();
    report();
  }

  void setVertices(const VertexArrays& arrays) {
    use(storeVertices(kernels_, arrays, lights_, store_));
  }

  void setVertices(std::span<const Vertex> vertices) { use(storeVertices(vertices, store_)); }

  void drawTriangles(const DrawState& state, std::span<const Index> indices) {
    if (!isProjected_) project(layers(), vertices_);
    isProjected_ = true;
    const std::size_t most = 3 * trianglesPerRound(layers_[0].scissor);
    while (!indices.empty() && mayGoOn()) {
      const std::size_t count = std::min(indices.size(), most);
      draw(layers(), state, vertices_, indices.first(count));
      indices = indices.subspan(count);
    }
    report();
  }

  // As in OpenGL, a line is one pixel high if it is wider than high, and else one pixel wide.
  void drawLines(const DrawState& state, std::span<const Index> indices) {
    const DrawState unculled = withoutCulling(state);
    for (std::size_t i = 0; i + 2 <= indices.size() && mayGoOn(); i += 2) {
      if (!vertices_.contains(indices[i]) || !vertices_.contains(indices[i + 1])) continue;
      const float* from = vertices_.vertex(indices[i]);
      const float* to = vertices_.vertex(indices[i + 1]);
      const auto length = [&](int at, const Axis& axis) {
        return std::abs((double{to[at]} * from[slot::w] - double{from[at]} * to[slot::w]) *
                        axis.scale);
      };
      const bool isWide = length(slot::x, layers_[0].x) >= length(slot::y, layers_[0].y);
      const VertexRange quad = quadOfVertices();
      for (int corner = 0; corner < 4; ++corner) {
        const float offset = sideOffsets[corner % 2];
        copyMoved(corner < 2 ? from : to, isWide ? 0 : offset, isWide ? offset : 0,
                  quad.vertex(corner));
      }
      drawQuad(layers(), unculled, quad);
    }
    report();
  }

  void drawPoints(const DrawState& state, std::span<const Index> indices) {
    const DrawState unculled = withoutCulling(state);
    for (std::size_t i = 0; i < indices.size() && mayGoOn(); ++i) {
      if (!vertices_.contains(indices[i])) continue;
      const VertexRange quad = quadOfVertices();
      for (int corner = 0; corner < 4; ++corner) {
        copyMoved(vertices_.vertex(indices[i]), sideOffsets[corner % 2], sideOffsets[corner / 2],
                  quad.vertex(corner));
      }
      drawQuad(layers(), unculled, quad);
    }
    report();
  }

  void drawRectangle(const DrawState& state, const Rectangle& rectangle) {
    const auto& [left, top, right, bottom, z, topLeft, bottomRight, color, fog] = rectangle;
    std::array<Vertex, 4> corners;
    for (int i = 0; i < 4; ++i) {
      const bool isLeft = i % 2 == 0;
      const bool isTop = i < 2;
      const TexCoord at{(isLeft ? topLeft : bottomRight).s, (isTop ? topLeft : bottomRight).t};
      corners[i] = {isLeft ? left : right, isTop ? top : bottom, z, 1, color, {at, at}, fog};
    }
    std::array<Layer, 2> inPixels = layers_;
    for (Layer& layer : inPixels) layer.setViewport(pixelViewport);
    drawQuad(std::span(inPixels).first(layerCount_), withoutCulling(state),
             storeVertices(corners, quadStore_));
    report();
  }

private:
  std::span<const Layer> layers() const { return std::span(layers_).first(layerCount_); }

  void use(const VertexRange& vertices) {
    vertices_ = vertices;
    isProjected_ = false;
    work_.vertices += vertices.count;
    report();
  }

  void project(std::span<const Layer> layers, const VertexRange& vertices) const {
    for (const Layer& layer : layers) kernels_.project(layer, vertices.batches, vertices.count);
  }

  void draw(std::span<const Layer> layers, const DrawState& state, const VertexRange& vertices,
            std::span<const Index> indices) {
    work_.triangles += indices.size() / 3;
    for (const Layer& layer : layers) {
      const auto blocks = kernels_.drawTriangles({layer, state, vertices, queues_}, indices);
      if (&layer == layers.data()) work_.pixels += blocks * blockPixels;
    }
  }

  VertexRange quadOfVertices() {
    VertexRange quad{quadStore_.reserve(4), 0, 4, vertices_.traits};
    quad.traits.hasBackColors = false;
    return quad;
  }

  // The offsets are in the first layer's pixels.
  void copyMoved(const float* from, float right, float down, float* to) const {
    for (int at = slot::x; at <= slot::frontColor; at += slot::step) to[at] = from[at];
    to[slot::x] += right * from[slot::w] / layers_[0].x.scale;
    to[slot::y] += down * from[slot::w] / layers_[0].y.scale;
  }

  void drawQuad(std::span<const Layer> layers, const DrawState& state, const VertexRange& quad) {
    work_.vertices += quad.count;
    project(layers, quad);
    draw(layers, state, quad, quadIndices);
  }

  // A plain fill is about four times as quick as a triangle's pixels.
  void countFill() { work_.pixels += layers_[0].scissor.size().area() / 4; }

  bool mayGoOn() { return work_.bytes() < bytesPerReport || report(); }

  bool report() {
    const Work work = std::exchange(work_, {});
    return !meter_ || work == Work{} || meter_(work);
  }

  Queues queues_{};
  Meter meter_;
  const Kernels& kernels_;
  Work work_;  // Not yet reported.

  std::array<Layer, 2> layers_;
  std::size_t layerCount_ = 0;

  VertexStore store_;
  VertexRange vertices_;
  bool isProjected_ = false;
  VertexStore quadStore_;  // For a line, a point or a rectangle.
  std::vector<Light> lights_;
};

Pipeline::Pipeline(Meter meter) : Pipeline(std::move(meter), bestKernels()) {}

Pipeline::Pipeline(Meter meter, const Kernels& kernels)
    : stages_(std::make_unique<Stages>(std::move(meter), kernels)) {}

Pipeline::~Pipeline() = default;

void Pipeline::setTarget(const Target& target) {
  stages_->setTarget(target);
}

void Pipeline::clearColor(Argb color) {
  stages_->drawBackdrop({.color = color});
}

void Pipeline::clearDepth() {
  stages_->clearDepth();
}

void Pipeline::drawBackdrop(const Backdrop& backdrop) {
  stages_->drawBackdrop(backdrop);
}

void Pipeline::setVertices(const VertexArrays& arrays) {
  stages_->setVertices(arrays);
}

void Pipeline::setVertices(std::span<const Vertex> vertices) {
  stages_->setVertices(vertices);
}

void Pipeline::drawTriangles(const DrawState& state, std::span<const Index> indices) {
  stages_->drawTriangles(state, indices);
}

void Pipeline::drawLines(const DrawState& state, std::span<const Index> indices) {
  stages_->drawLines(state, indices);
}

void Pipeline::drawPoints(const DrawState& state, std::span<const Index> indices) {
  stages_->drawPoints(state, indices);
}

void Pipeline::drawRectangle(const DrawState& state, const Rectangle& rectangle) {
  stages_->drawRectangle(state, rectangle);
}

}  // namespace candybar::raster
