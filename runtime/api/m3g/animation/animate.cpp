// The part of Object3D that holds and applies tracks. They are kept in the order of their
// properties, so that those which are blended are neighbours.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/exceptions.h"
#include "m3g/animation/animation_track.h"
#include "m3g/animation/targets.h"
#include "m3g/nodes/morphing_mesh.h"
#include "system/machine.h"

namespace candybar::m3g {
namespace {

using Tracks = std::span<const Ref<AnimationTrack>>;

// About what the same time would draw, in bytes.
constexpr std::uint64_t workPerTrack = 4096;
constexpr std::uint64_t workPerComponent = 32;

int propertyOf(const Ref<AnimationTrack>& track) {
  return track->getTargetProperty();
}

int componentCountOf(const AnimationTrack& track) {
  return track.getKeyframeSequence()->getComponentCount();
}

// One call of `animate`.
class Animator {
public:
  Animator(int time, bool checksDurations) : time_(time), checksDurations_(checksDurations) {}

  void animate(Object3D& object) {
    for (Tracks rest = object.tracks(); !rest.empty();) {
      std::size_t count = 1;
      while (count < rest.size() && propertyOf(rest[count]) == propertyOf(rest[0])) ++count;
      animateProperty(object, rest.first(count));
      rest = rest.subspan(count);
    }
  }

  // World time is whole, so nothing can change in less than 1.
  int validity() const { return static_cast<int>(std::max(validity_, 1.0)); }

private:
  void animateProperty(Object3D& object, Tracks tracks) {
    object.heap().noteWork(workPerTrack * tracks.size());
    const AnimationTarget* target = findTarget(object, propertyOf(tracks[0]));
    if (target == nullptr || !prepare(tracks)) return;
    if (target->apply == nullptr) {
      const std::span<float> weights = static_cast<MorphingMesh&>(object).weights();
      object.heap().noteWork(workPerComponent * weights.size() * tracks.size());
      blend(tracks, weights);
    } else {
      AnimatedValue value{.count = componentCountOf(*tracks[0])};
      blend(tracks, value.components);
      target->apply(object, value);
    }
  }

  // Throws the deferred errors of the active tracks, and returns whether there are any.
  bool prepare(Tracks tracks) {
    bool isAnyActive = false;
    for (const Ref<AnimationTrack>& track : tracks) {
      const AnimationController* controller = track->getController();
      if (controller == nullptr) continue;
      limitValidity(controller->timeUntilSwitch(time_));
      if (!controller->isActiveAt(time_)) continue;
      if (checksDurations_) track->getKeyframeSequence()->checkDuration();
      track->getKeyframeSequence()->checkOrder();
      isAnyActive = true;
    }
    return isAnyActive;
  }

  void blend(Tracks tracks, std::span<float> sum) {
    std::ranges::fill(sum, 0.0F);
    for (const Ref<AnimationTrack>& track : tracks) {
      const AnimationController* controller = track->getController();
      if (controller == nullptr || !controller->isActiveAt(time_)) continue;
      const KeyframeSequence::Stillness stillness = track->getKeyframeSequence()->addSample(
          controller->sequenceTimeAt(time_), controller->getWeight(), sum);
      const float speed = controller->getSpeed();
      if (speed != 0) limitValidity((speed > 0 ? stillness.after : -stillness.before) / speed);
    }
    // No property may be left invalid, and the bits of a NaN differ between processors.
    std::ranges::replace_if(sum, [](float component) { return std::isnan(component); }, 0.0F);
  }

  void limitValidity(double most) {
    if (most < validity_) validity_ = most;
  }

  int time_;
  bool checksDurations_;
  double validity_ = std::numeric_limits<int>::max();
};

}  // namespace

int Object3D::animate(Machine& machine, int time) {
  Animator animator(time, !machine.tolerates(Tolerance::shortSequenceDuration));
  for (Object3D* object : visitAll()) animator.animate(*object);
  return animator.validity();
}

void Object3D::addAnimationTrack(Ref<AnimationTrack> track) {
  if (findTarget(*this, propertyOf(track)) == nullptr) {
    throw IllegalArgumentException(
        fmt::format("{} is not a property of {}", track->propertyName(), classInfo().name));
  }
  heap().noteWork(workPerComponent * tracks_.size());
  const auto blended = std::ranges::equal_range(tracks_, propertyOf(track), {}, propertyOf);
  if (std::ranges::find(blended, track) != blended.end()) {
    throw IllegalArgumentException("the track has already been added to this object");
  }
  if (!blended.empty() && componentCountOf(*blended.front()) != componentCountOf(*track)) {
    throw IllegalArgumentException(fmt::format(
        "a track of {} components cannot be blended with the {} of the other tracks for {}",
        componentCountOf(*track), componentCountOf(*blended.front()), track->propertyName()));
  }
  tracks_.insert(blended.end(), std::move(track));
}

void Object3D::removeAnimationTrack(const AnimationTrack* track) {
  heap().noteWork(workPerComponent * tracks_.size());
  std::erase_if(tracks_, [track](const Ref<AnimationTrack>& added) { return added == track; });
}

}  // namespace candybar::m3g
