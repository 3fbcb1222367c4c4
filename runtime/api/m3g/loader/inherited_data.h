#pragma once

#include <array>
#include <optional>
#include <vector>

#include "m3g/loader/object_reader.h"
#include "m3g/nodes/node.h"
#include "m3g/transform.h"

namespace candybar::m3g {

// What an object has as an Object3D, a Transformable and a Node. A file gives this before the
// arguments of the object's constructor, so it is held here until the object exists.
class InheritedData {
public:
  InheritedData(ObjectReader& in, const ClassInfo& classInfo);

  // The object must be of that class.
  void applyTo(Object3D& object) const;

private:
  struct Components {
    std::array<float, 3> translation;
    std::array<float, 3> scale;
    std::array<float, 4> orientation;
  };

  struct Alignment {
    int zTarget;
    int yTarget;
    Node* zReference;
    Node* yReference;
  };

  void readObject3D(ObjectReader& in);
  void readUserParameters(ObjectReader& in);
  void readTransformable(ObjectReader& in);
  void readNode(ObjectReader& in);
  void applyToTransformable(Transformable& transformable) const;
  void applyToNode(Node& node) const;

  int userId_ = 0;
  std::vector<AnimationTrack*> tracks_;
  Ref<UserParameters> parameters_;

  std::optional<Components> components_;
  std::optional<Transform> transform_;

  bool isRendered_ = true;
  bool isPicked_ = true;
  float alphaFactor_ = 1;
  int scope_ = -1;
  std::optional<Alignment> alignment_;
};

}  // namespace candybar::m3g
