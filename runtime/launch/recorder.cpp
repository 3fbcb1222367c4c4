#include "launch/recorder.h"

#include <cerrno>
#include <cstring>
#include <utility>

#include "base/errors.h"
#include "base/files.h"
#include "base/limits.h"
#include "launch/console.h"

namespace candybar {

Recorder::Recorder(std::filesystem::path file, const RecordingHeader& header)
    : file_(std::move(file)), draft_(file_), heldBack_(formatHeader(header)) {
  if (heldBack_->size() > limits::fileBytes / 2) {
    throw FileError({file_, 0, "the suite's saves are too large for a recording to hold"});
  }
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file_, ignored) || std::filesystem::is_empty(file_)) {
    open();
    throwIfFailed();
  } else if (!isRecording(readFile(file_))) {
    throw FileError({file_, 0, "it exists and is no recording; choose another name, or delete it"});
  } else {
    draft_ += ".tmp";
  }
}

void Recorder::add(const InputEvent& event) {
  // Playing a recording should not write files.
  if (event.verb != Verb::screenshot) write(formatEvents({event}));
}

void Recorder::add(const RecordedFrame& frame) {
  if (heldBack_) open();
  write(formatFrame(frame));
}

void Recorder::finish(Time end, bool atLastFrame, bool hadErrors) {
  if (heldBack_ && hadErrors) {
    printDiagnostic(file_.string() + ": kept as it was, since the MIDlet failed before any frame");
    return;
  }
  if (heldBack_) open();
  write(formatEnd(end, atLastFrame));
  throwIfFailed();
  if (draft_ == file_) return;
  writeFile(file_, readFile(draft_));
  std::filesystem::remove(draft_);
}

void Recorder::open() {
  stream_.open(draft_, std::ios::binary);
  write(*std::exchange(heldBack_, std::nullopt));
}

void Recorder::write(std::string_view text) {
  if (heldBack_) {
    heldBack_->append(text);
  } else if (!(stream_ << text << std::flush) && error_ == 0) {
    error_ = errno;
  }
}

void Recorder::throwIfFailed() const {
  if (error_ != 0) {
    throw FileError({file_, 0, std::string("cannot write: ") + std::strerror(error_)});
  }
}

}  // namespace candybar
