#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "m3g/render/placed_light.h"
#include "m3g/render/pose.h"
#include "m3g/render/render_queue.h"
#include "m3g/render/work_budget.h"
#include "raster/pipeline.h"

namespace candybar::m3g {

class Appearance;
class Background;
class Image2D;
class Sprite3D;

// Turns backgrounds, meshes and sprites into calls of the pipeline. Nothing in it outlasts one call
// of Graphics3D but spare memory, so a keyframe leaves it out.
class Renderer {
public:
  struct View {
    glm::mat4 worldToCamera{1.0F};
    std::optional<glm::mat4> projection;  // Without one, nothing is seen.
    std::span<const PlacedLight> lights;
  };

  Renderer(Heap& heap, std::function<bool()> isHalting);

  // Starts a call. If the target is an Image2D, nothing is drawn from that image: the result would
  // depend on how many pixels the processor draws at once.
  void begin(const raster::Target& target, const Image2D* targetImage);

  void clear(const Background* background);

  // See RenderQueue::fill.
  void enqueue(Node& root, const glm::mat4& toWorld, int scope, std::vector<PlacedLight>* lights) {
    queue_.fill(root, toWorld, scope, lights);
  }

  // These two need a view, whose lights must last while they run.
  void setView(const View& view);
  void drawQueue();
  void drawSubmesh(const VertexBuffer& vertices, const IndexBuffer& triangles,
                   const Appearance& appearance, const glm::mat4& toWorld, int scope);

private:
  // What the submeshes of one mesh share.
  struct Instance {
    glm::mat4 modelView{1.0F};
    int scope = 0;
    float alphaFactor = 1;
  };

  bool seesAnything() const { return view_.projection && !scissor_.empty(); }
  void drawPosed(const IndexBuffer& triangles, const Appearance& appearance,
                 const Instance& instance);
  void drawIndices(const raster::DrawState& state, std::span<const std::uint16_t> indices);
  void drawSprite(const Sprite3D& sprite, const Instance& instance);
  raster::Lighting lightingOf(const Appearance& appearance, const Instance& instance);
  std::span<const raster::Light> lightsIn(int scope);

  WorkBudget budget_;
  raster::Pipeline pipeline_;
  RenderQueue queue_{budget_};
  Pose pose_{budget_};

  Rect viewport_;
  Rect scissor_;
  const Image2D* targetImage_ = nullptr;
  View view_;
  std::optional<int> litScope_;  // That for which `lights_` were chosen.
  std::vector<raster::Light> lights_;
  std::vector<raster::Index> indices_;
};

}  // namespace candybar::m3g
