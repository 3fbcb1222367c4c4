#include "launch/recorder.h"

#include <cerrno>
#include <cstring>

#include "base/errors.h"

namespace candybar {

Recorder::Recorder(std::filesystem::path file, const RecordingHeader& header)
    : file_(std::move(file)), stream_(file_, std::ios::binary) {
  write(formatHeader(header));
  throwIfFailed();
}

void Recorder::add(const InputEvent& event) {
  // Playing a recording should not write files.
  if (event.verb != Verb::screenshot) write(formatEvents({event}));
}

void Recorder::finish(Time end, bool atLastFrame) {
  write(formatEnd(end, atLastFrame));
  throwIfFailed();
}

void Recorder::write(std::string_view text) {
  if (!(stream_ << text << std::flush) && error_ == 0) error_ = errno;
}

void Recorder::throwIfFailed() const {
  if (error_ != 0)
    throw FileError({file_, 0, std::string("cannot write: ") + std::strerror(error_)});
}

}  // namespace candybar
