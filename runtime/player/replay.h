#pragma once

#include <optional>

#include "base/errors.h"
#include "phone/input_script.h"

namespace candybar {

// Holds a run to the frames of a recording.
class Replay {
public:
  // The script has a header, and outlives this. `fonts` names the ones in use now. A recording
  // that starts from a state lacks the frames that came before that.
  Replay(const InputScript& recording, std::string fonts, std::int64_t framesBefore = 0);

  // Why the frames cannot be compared, if so. The input still plays.
  std::optional<Diagnostic> caveat() const;

  Time endTime() const;

  // Whether the recording says nothing about frames after this one. Frames count from 1.
  bool isLastFrame(std::int64_t number) const;

  // Each gives the divergence, if there is one.
  std::optional<Diagnostic> checkFrame(std::int64_t number, Time time,
                                       std::uint64_t checksum) const;
  std::optional<Diagnostic> checkEnd(std::int64_t frameCount) const;

private:
  std::int64_t lastFrame() const { return framesBefore_ + std::ssize(recording_.frames); }
  Diagnostic divergence(std::int64_t frame, int line, const std::string& how) const;

  const InputScript& recording_;
  std::string fonts_;
  std::int64_t framesBefore_;
};

}  // namespace candybar
