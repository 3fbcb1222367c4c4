#pragma once

#include <memory>
#include <vector>

#include "player/states/tracked_phone.h"

namespace candybar {

// Keyframes from all through a Java MIDlet's play, which shorten the replay after --watch reloads.
//
// A keyframe still holds if every file that the MIDlet had read by then is unchanged, classes
// included. So after an edit of the fifth level's map, the replay starts near that level.
class Checkpoints {
public:
  // There is one for each `interval` of the host's CPU that the play takes, at first.
  explicit Checkpoints(std::chrono::nanoseconds interval = std::chrono::milliseconds(100))
      : interval_(interval) {}

  // Begins a run, whose phones must read the suite's files through `origin.files`. Gives the latest
  // keyframe that still holds, or null.
  std::shared_ptr<const Keyframe> beginRun(Origin& origin);

  // The phone has just run, which took `spent` of the host's CPU.
  void follow(TrackedPhone& tracked, std::chrono::nanoseconds spent);

  // The play has taken another course from this time on.
  void forgetFrom(Time time);

private:
  class NotedFiles;

  struct Checkpoint {
    std::shared_ptr<const Keyframe> keyframe;
    std::size_t filesRead;
  };

  void halve();

  std::shared_ptr<NotedFiles> files_;
  SettingTexts settings_;
  Properties properties_;
  std::vector<Checkpoint> checkpoints_;
  std::chrono::nanoseconds interval_;
  std::chrono::nanoseconds spentSinceLast_{};
};

}  // namespace candybar
