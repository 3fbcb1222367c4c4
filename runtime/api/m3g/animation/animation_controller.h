#pragma once

#include "m3g/object3d.h"

namespace candybar::m3g {

// Turns world time into the sequence time of its tracks, and says when and how much they count.
class AnimationController final : public Object3D {
public:
  static constexpr ClassInfo info{"AnimationController", &Object3D::info};

  static Ref<AnimationController> create(Heap& heap);

  // The end is not part of it. If the two are the same, it is always active.
  void setActiveInterval(int start, int end);
  int getActiveIntervalStart() const { return start_; }
  int getActiveIntervalEnd() const { return end_; }

  // The position at `worldTime` stays as it is.
  void setSpeed(float speed, int worldTime);
  float getSpeed() const { return speed_; }

  void setPosition(float sequenceTime, int worldTime);
  float getPosition(int worldTime) const { return static_cast<float>(sequenceTimeAt(worldTime)); }
  int getRefWorldTime() const { return referenceWorldTime_; }

  // With a weight of 0 it is never active.
  void setWeight(float weight);
  float getWeight() const { return weight_; }

  bool isActiveAt(int worldTime) const {
    return weight_ > 0 && (start_ == end_ || (start_ <= worldTime && worldTime < end_));
  }

  // The world time until isActiveAt gives the other answer. It may be infinite.
  double timeUntilSwitch(int worldTime) const;

  // Not a float, since games take world time from the phone's clock, and it then needs all 32 bits.
  double sequenceTimeAt(int worldTime) const;

private:
  explicit AnimationController(Heap& heap) : Object3D(heap, info) {}
  Ref<Object3D> copy() const override;
  void listFields(Fields& fields) override;

  int start_ = 0;
  int end_ = 0;
  float speed_ = 1;
  float weight_ = 1;
  int referenceWorldTime_ = 0;
  double referenceSequenceTime_ = 0;
};

}  // namespace candybar::m3g
