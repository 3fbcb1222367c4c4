#include "m3g/animation/animation_track.h"

#include <fmt/core.h>

#include <iterator>

#include "base/exceptions.h"
#include "base/fields.h"
#include "m3g/checks.h"

namespace candybar::m3g {
namespace {

constexpr int anyCount = -1;

struct AnimatedProperty {
  bool takes(int count) const {
    return components == anyCount || count == components || count == otherComponents;
  }

  std::string_view name;
  int components;
  int otherComponents = 0;
};

// In the order of their constants.
constexpr AnimatedProperty animatedProperties[] = {
    {"ALPHA", 1},
    {"AMBIENT_COLOR", 3},
    {"COLOR", 3},
    {"CROP", 2, 4},
    {"DENSITY", 1},
    {"DIFFUSE_COLOR", 3},
    {"EMISSIVE_COLOR", 3},
    {"FAR_DISTANCE", 1},
    {"FIELD_OF_VIEW", 1},
    {"INTENSITY", 1},
    {"MORPH_WEIGHTS", anyCount},
    {"NEAR_DISTANCE", 1},
    {"ORIENTATION", 4},
    {"PICKABILITY", 1},
    {"SCALE", 1, 3},
    {"SHININESS", 1},
    {"SPECULAR_COLOR", 3},
    {"SPOT_ANGLE", 1},
    {"SPOT_EXPONENT", 1},
    {"TRANSLATION", 3},
    {"VISIBILITY", 1},
};
static_assert(std::size(animatedProperties) ==
              AnimationTrack::VISIBILITY - AnimationTrack::ALPHA + 1);

}  // namespace

Ref<AnimationTrack> AnimationTrack::create(KeyframeSequence& sequence, int property) {
  checkConstant("animation property", property, ALPHA, VISIBILITY);
  const AnimatedProperty& animated = animatedProperties[property - ALPHA];
  if (!animated.takes(sequence.getComponentCount())) {
    throw IllegalArgumentException(fmt::format("{} cannot take keyframes of {} components",
                                               animated.name, sequence.getComponentCount()));
  }
  return new AnimationTrack(sequence, property);
}

Ref<AnimationTrack> AnimationTrack::createBlank(Heap& heap) {
  return create(*KeyframeSequence::createBlank(heap), ALPHA);
}

AnimationTrack::AnimationTrack(KeyframeSequence& sequence, int property)
    : Object3D(sequence.heap(), info), sequence_(&sequence), property_(property) {}

Ref<Object3D> AnimationTrack::copy() const {
  return new AnimationTrack(*this);
}

std::string_view AnimationTrack::propertyName() const {
  return animatedProperties[property_ - ALPHA].name;
}

void AnimationTrack::listReferences(std::vector<Object3D*>& references) const {
  Object3D::listReferences(references);
  references.push_back(sequence_.get());
  references.push_back(controller_.get());
}

void AnimationTrack::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields.notNull("sequence", sequence_);
  fields("controller", controller_);
  fields.within("property", property_, ALPHA, VISIBILITY);
}

}  // namespace candybar::m3g
