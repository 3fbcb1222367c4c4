#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "base/outputs.h"
#include "system/time.h"

namespace candybar {

enum class EndReason {
  frames,       // The frame limit.
  duration,     // The time limit.
  destroyed,    // By the MIDlet or a script.
  idle,         // No thread, timer or input was pending.
  noFrames,     // A headless run drew nothing for too long.
  replayed,     // The recording ended.
  diverged,     // From the recording.
  halted,       // A thread kept the host to itself.
  closed,       // The window.
  interrupted,  // By a signal.
};

// What --stats writes.
struct Stats {
  std::int64_t frames = 0;
  Time emulated{};
  std::uint64_t framesHash = 0;
  EndReason endReason{};
  int uncaughtErrors = 0;
  std::size_t peakHeapBytes = 0;
  std::size_t peakSprites = 0;
  std::size_t spritesCreated = 0;
  std::size_t leakedObjects = 0;

  std::string toJson() const;
};

// Folds in the next frame, so that both content and order count.
std::uint64_t hashWithFrame(std::uint64_t framesHash, std::uint64_t checksum);

OutputKind statsOutput();

}  // namespace candybar
