#pragma once

#include <memory>
#include <vector>

#include "player/states/tracked_phone.h"

namespace candybar {

// Stands in for keyframes where a guest has none. Without them, any earlier moment is a replay
// from power-on away, which takes seconds after a long play. So spare phones replay the same input
// unseen, and wait where the user may want to go. One of them then becomes the phone that is
// played.
class SparePhones {
public:
  // Where one is to wait.
  struct Goal {
    const History* history;  // It must stay valid until the next `aim`. It may grow meanwhile.
    Time time;
  };

  explicit SparePhones(Tracking tracking) : tracking_(tracking) {}

  // Gives each goal, the most urgent first, the nearest phone that leads to it. Others are dropped.
  void aim(const std::vector<Goal>& goals);

  bool hasWork() const;
  void work(WallTime deadline);

  // The nearest phone that leads to the end of this history, or null. No goal is left.
  std::unique_ptr<TrackedPhone> take(const History& target);

  void give(std::unique_ptr<TrackedPhone> phone) { phones_.push_back(std::move(phone)); }

private:
  std::unique_ptr<TrackedPhone> takeNearest(const Goal& goal);

  Tracking tracking_;
  std::vector<Goal> goals_;
  std::vector<std::unique_ptr<TrackedPhone>> phones_;  // By goal. Null until it is started.
  std::size_t goalsReached_ = 0;
};

}  // namespace candybar
