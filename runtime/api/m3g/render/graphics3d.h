#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <variant>

#include "base/geometry.h"
#include "base/heap.h"
#include "base/object.h"
#include "m3g/transform.h"

namespace candybar {
struct Machine;
}

namespace candybar::m3g {

class Appearance;
class Background;
class Camera;
class IndexBuffer;
class Light;
class Node;
class Renderer;
class RenderTarget;
class VertexBuffer;
class World;
struct PlacedLight;

// The 3D context, of which a phone has one. Each call draws straight into the target's pixels, so
// 2D can be drawn between any two, and releaseTarget has nothing to flush.
class Graphics3D final : public Object {
public:
  static constexpr ClassInfo info{"Graphics3D", &Object::info};

  // These hints are accepted, and change nothing.
  static constexpr int ANTIALIAS = 2;
  static constexpr int DITHER = 4;
  static constexpr int TRUE_COLOR = 8;
  static constexpr int OVERWRITE = 16;

  struct Property {
    std::string_view name;
    std::variant<bool, int> value;
  };

  // A call stops drawing once `isHalting` says that the phone is about to be halted. Its work is
  // bounded without that, but sharper 3D on a slow host can make it last very long.
  static Ref<Graphics3D> create(Machine& machine, std::function<bool()> isHalting = {});
  static std::span<const Property> getProperties();

  // The two forms of bindTarget. The target is a Graphics or an Image2D.
  void bindTarget(Object& target) { bindTargetWithHints(target, true, 0); }
  void bindTargetWithHints(Object& target, bool depthBuffer, int hints);
  void releaseTarget();
  Object* getTarget() const;
  int getHints() const { return hints_; }
  bool isDepthBufferEnabled() const;

  void setViewport(Rect viewport);
  int getViewportX() const { return viewport_.x; }
  int getViewportY() const { return viewport_.y; }
  int getViewportWidth() const { return viewport_.width; }
  int getViewportHeight() const { return viewport_.height; }

  void setDepthRange(float near, float far);
  float getDepthRangeNear() const { return nearDepth_; }
  float getDepthRangeFar() const { return farDepth_; }

  // Each transform leads to world coordinates. A null one that is given stands for the identity.
  void setCamera(Camera* camera, const Transform* transform);
  Camera* getCamera(Transform* transform) const;

  int addLight(Light& light, const Transform* transform);
  void setLight(int index, Light* light, const Transform* transform);
  Light* getLight(int index, Transform* transform) const;
  int getLightCount() const;
  void resetLights();

  void clear(const Background* background);

  // The four forms of `render`. One call draws no more than limits::sceneWork allows.
  void renderWorld(World& world);
  void renderNode(Node& node, const Transform* transform);
  void renderSubmesh(const VertexBuffer& vertices, const IndexBuffer& triangles,
                     const Appearance& appearance, const Transform* transform) {
    renderSubmeshInScope(vertices, triangles, appearance, transform, -1);
  }
  void renderSubmeshInScope(const VertexBuffer& vertices, const IndexBuffer& triangles,
                            const Appearance& appearance, const Transform* transform, int scope);

private:
  Graphics3D(Machine& machine, std::function<bool()> isHalting);
  ~Graphics3D() override;
  void listFields(Fields& fields) override;

  bool checkTarget() const;
  void checkCamera() const;
  bool suitsTarget(const Background* background) const;
  void beginDrawing(bool coversViewport);
  void look(std::span<const PlacedLight> lights);

  Machine& machine_;
  std::unique_ptr<RenderTarget> target_;
  std::unique_ptr<Renderer> renderer_;

  int hints_ = 0;
  Rect viewport_;  // From the target's origin.
  float nearDepth_ = 0;
  float farDepth_ = 1;

  Ref<Camera> camera_;
  Transform cameraToWorld_;
  Transform worldToCamera_;
  HeapVector<PlacedLight> lights_;
};

}  // namespace candybar::m3g
