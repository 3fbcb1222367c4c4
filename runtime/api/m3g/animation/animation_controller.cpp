#include "m3g/animation/animation_controller.h"

#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "base/exceptions.h"
#include "base/fields.h"
#include "base/geometry.h"

namespace candybar::m3g {

Ref<AnimationController> AnimationController::create(Heap& heap) {
  return new AnimationController(heap);
}

Ref<Object3D> AnimationController::copy() const {
  return new AnimationController(*this);
}

void AnimationController::setActiveInterval(int start, int end) {
  if (start > end) {
    throw IllegalArgumentException(
        fmt::format("the interval from {} to {} ends before it starts", start, end));
  }
  start_ = start;
  end_ = end;
}

void AnimationController::setSpeed(float speed, int worldTime) {
  referenceSequenceTime_ = sequenceTimeAt(worldTime);
  referenceWorldTime_ = worldTime;
  speed_ = speed;
}

void AnimationController::setPosition(float sequenceTime, int worldTime) {
  referenceSequenceTime_ = sequenceTime;
  referenceWorldTime_ = worldTime;
}

void AnimationController::setWeight(float weight) {
  if (weight < 0) throw IllegalArgumentException(fmt::format("the weight {} is negative", weight));
  weight_ = weight;
}

double AnimationController::timeUntilSwitch(int worldTime) const {
  if (weight_ > 0 && start_ != end_ && worldTime < end_) {
    return static_cast<double>(worldTime < start_ ? start_ : end_) - worldTime;
  }
  return std::numeric_limits<double>::infinity();
}

double AnimationController::sequenceTimeAt(int worldTime) const {
  // A clock that is cut to an int wraps around, and the difference is still right when it does.
  const double elapsed = wrappingSubtract(worldTime, referenceWorldTime_);
  const double time = referenceSequenceTime_ + speed_ * elapsed;
  return std::isnan(time) ? 0 : time;
}

void AnimationController::listFields(Fields& fields) {
  Object3D::listFields(fields);
  fields("start", start_);
  fields("end", end_);
  fields.bits("speed", speed_);
  fields.bits("weight", weight_);
  fields("referenceWorldTime", referenceWorldTime_);
  fields.bits("referenceSequenceTime", referenceSequenceTime_);
}

}  // namespace candybar::m3g
