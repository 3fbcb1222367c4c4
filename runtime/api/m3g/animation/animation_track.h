#pragma once

#include <string_view>

#include "m3g/animation/animation_controller.h"
#include "m3g/animation/keyframe_sequence.h"

namespace candybar::m3g {

// Joins a keyframe sequence to a controller, and names the property that they animate.
class AnimationTrack final : public Object3D {
public:
  static constexpr ClassInfo info{"AnimationTrack", &Object3D::info};

  static constexpr int ALPHA = 256;
  static constexpr int AMBIENT_COLOR = 257;
  static constexpr int COLOR = 258;
  static constexpr int CROP = 259;
  static constexpr int DENSITY = 260;
  static constexpr int DIFFUSE_COLOR = 261;
  static constexpr int EMISSIVE_COLOR = 262;
  static constexpr int FAR_DISTANCE = 263;
  static constexpr int FIELD_OF_VIEW = 264;
  static constexpr int INTENSITY = 265;
  static constexpr int MORPH_WEIGHTS = 266;
  static constexpr int NEAR_DISTANCE = 267;
  static constexpr int ORIENTATION = 268;
  static constexpr int PICKABILITY = 269;
  static constexpr int SCALE = 270;
  static constexpr int SHININESS = 271;
  static constexpr int SPECULAR_COLOR = 272;
  static constexpr int SPOT_ANGLE = 273;
  static constexpr int SPOT_EXPONENT = 274;
  static constexpr int TRANSLATION = 275;
  static constexpr int VISIBILITY = 276;

  // The sequence must have as many components as the property.
  static Ref<AnimationTrack> create(KeyframeSequence& sequence, int property);
  static Ref<AnimationTrack> createBlank(Heap& heap);

  KeyframeSequence* getKeyframeSequence() const { return sequence_.get(); }
  int getTargetProperty() const { return property_; }

  // With none, the track has no effect.
  AnimationController* getController() const { return controller_.get(); }
  void setController(AnimationController* controller) { controller_ = controller; }

  // That of its constant.
  std::string_view propertyName() const;

private:
  AnimationTrack(KeyframeSequence& sequence, int property);
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;
  void listReferences(std::vector<Object3D*>& references) const override;

  Ref<KeyframeSequence> sequence_;
  Ref<AnimationController> controller_;
  int property_;
};

}  // namespace candybar::m3g
