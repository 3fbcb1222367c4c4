#include "player/replay.h"

#include <fmt/core.h>

#include "phone/phone.h"

namespace candybar {

Replay::Replay(const InputScript& recording, std::string fonts, std::int64_t framesBefore)
    : recording_(recording), fonts_(std::move(fonts)), framesBefore_(framesBefore) {}

std::optional<Diagnostic> Replay::caveat() const {
  if (recording_.header->emulation == emulationVersion) return std::nullopt;
  return Diagnostic{recording_.file, 0,
                    fmt::format("made with emulation version {}, and this is {}: its input plays, "
                                "but its frames are not compared",
                                recording_.header->emulation, emulationVersion)};
}

Time Replay::endTime() const {
  // A frame's time is rounded down.
  const auto& frames = recording_.frames;
  const Time afterFrames = frames.empty() ? Time::zero() : frames.back().time + Milliseconds(1);
  if (recording_.end) return recording_.endsAtLastFrame ? afterFrames : *recording_.end;
  return std::max(afterFrames,
                  recording_.events.empty() ? Time::zero() : recording_.events.back().time);
}

bool Replay::isLastFrame(std::int64_t number) const {
  return !caveat() && (recording_.endsAtLastFrame || !recording_.end) && number == lastFrame();
}

std::optional<Diagnostic> Replay::checkFrame(std::int64_t number, Time time,
                                             std::uint64_t checksum) const {
  if (caveat() || number <= framesBefore_) return std::nullopt;
  if (number > lastFrame()) {
    if (!recording_.end) return std::nullopt;
    return divergence(
        number, 0,
        fmt::format("it came at {} ms, after the last recorded one", toMilliseconds(time)));
  }
  const RecordedFrame& recorded = recording_.frames[number - framesBefore_ - 1];
  if (recorded.checksum == checksum) return std::nullopt;
  return divergence(number, recorded.line,
                    fmt::format("its picture, at {} ms, differs", toMilliseconds(time)));
}

std::optional<Diagnostic> Replay::checkEnd(std::int64_t frameCount) const {
  if (caveat() || frameCount < framesBefore_ || frameCount >= lastFrame()) return std::nullopt;
  const RecordedFrame& missing = recording_.frames[frameCount - framesBefore_];
  return divergence(frameCount + 1, missing.line, "it never came");
}

Diagnostic Replay::divergence(std::int64_t frame, int line, const std::string& how) const {
  std::string message = fmt::format("the replay diverges at frame {}: {}", frame, how);
  if (recording_.header->fonts != fonts_) {
    message += fmt::format(" (recorded with {}, played with {})", recording_.header->fonts, fonts_);
  }
  return {recording_.file, line, message};
}

}  // namespace candybar
