#pragma once

#include "m3g/appearance/background.h"
#include "m3g/nodes/camera.h"
#include "m3g/nodes/group.h"

namespace candybar::m3g {

// The root of a scene graph that can be rendered whole.
class World final : public Group {
public:
  static constexpr ClassInfo info{"World", &Group::info};

  static Ref<World> create(Heap& heap);

  Camera* getActiveCamera() const { return camera_.get(); }
  void setActiveCamera(Camera& camera) { camera_ = &camera; }
  Background* getBackground() const { return background_.get(); }
  void setBackground(Background* background) { background_ = background; }

private:
  explicit World(Heap& heap) : Group(heap, info) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;
  void redirect(const CopyOf& copyOf) override;

  Ref<Camera> camera_;
  Ref<Background> background_;
};

}  // namespace candybar::m3g
