#pragma once

#include "m3g/nodes/node.h"

namespace candybar::m3g {

// A viewer that looks along its negative Z axis, and its projection.
class Camera final : public Node {
public:
  static constexpr ClassInfo info{"Camera", &Node::info};

  static constexpr int GENERIC = 48;
  static constexpr int PARALLEL = 49;
  static constexpr int PERSPECTIVE = 50;

  // The parameters of a parallel or perspective projection.
  struct ViewVolume {
    float fovy = 0;
    float aspectRatio = 0;
    float near = 0;
    float far = 0;
  };

  static Ref<Camera> create(Heap& heap);

  void setParallel(float fovy, float aspectRatio, float near, float far);
  void setPerspective(float fovy, float aspectRatio, float near, float far);
  void setGeneric(const Transform& transform);

  // The two forms of getProjection. Each returns the type.
  int getProjection(Transform* transform) const;
  int getProjectionParameters(std::optional<std::span<float>> params) const;

  int projectionType() const { return type_; }
  const ViewVolume& viewVolume() const { return volume_; }

  // Empty if the near and far planes are the same, so that nothing can be seen.
  std::optional<glm::mat4> projection() const;

private:
  explicit Camera(Heap& heap) : Node(heap, info, Kind::camera) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;

  int type_ = GENERIC;
  ViewVolume volume_;
  glm::mat4 generic_{1.0F};
};

}  // namespace candybar::m3g
