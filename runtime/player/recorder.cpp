#include "player/recorder.h"

#include <cerrno>
#include <utility>

#include "base/errors.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/limits.h"
#include "host/files.h"
#include "phone/recorded_stores.h"
#include "suite/suite_files.h"

namespace candybar {

namespace {

// Creates the draft, so that two runs cannot choose the same.
std::filesystem::path createDraftFor(const std::filesystem::path& file) {
  for (int number = 1;; ++number) {
    const std::string draft =
        file.string() + (number == 1 ? "" : "." + std::to_string(number)) + ".tmp";
    // Any other failure comes again when the draft is opened.
    if (openFile(draft, "wx") || errno != EEXIST) return draft;
  }
}

}  // namespace

OutputKind recordingOutput() {
  return {"a recording",
          [](const std::filesystem::path& file) { return isRecording(readStartOfFile(file)); }};
}

Recorder::Recorder(const Outputs& outputs, std::filesystem::path file,
                   const RecordingHeader& header, bool mayStartOver)
    : outputs_(outputs),
      file_(std::move(file)),
      heldBack_(formatHeader(header)),
      storeBytes_(heldBack_->size()),
      waitsForEnd_(mayStartOver && isStream(file_)) {
  throwIfFailed();
  if (waitsForEnd_) return;
  if (isStream(file_) || !isPresent(file_) || std::filesystem::is_empty(file_)) {
    open(file_);
    throwIfFailed();
  }
}

void Recorder::startOver(const RecordingHeader& header, std::span<const InputEvent> events,
                         std::span<const RecordedFrame> frames) {
  std::string text = formatHeader(header);
  storeBytes_ = text.size();
  auto frame = frames.begin();
  for (const InputEvent& event : events) {
    for (; frame != frames.end() && frame->time < event.time; ++frame) text += formatFrame(*frame);
    text += formatEvents({event});
  }
  for (; frame != frames.end(); ++frame) text += formatFrame(*frame);
  if (heldBack_) {
    heldBack_->clear();
  } else {
    stream_.close();
    stream_.open(draft_.empty() ? file_ : draft_, std::ios::binary | std::ios::trunc);
  }
  write(text);
}

void Recorder::add(const InputEvent& event) {
  // Playing a recording should not write files.
  if (event.verb != Verb::screenshot) write(formatEvents({event}));
}

void Recorder::add(const RecordedFrame& frame) {
  hasFrame_ = true;
  if (heldBack_ && !waitsForEnd_) open(draft_ = createDraftFor(file_));
  write(formatFrame(frame));
}

void Recorder::add(const StoreCopy& store) {
  const std::string lines = formatStores({store});
  storeBytes_ += lines.size();
  write(lines);
}

void Recorder::finish(Time end, bool atLastFrame, bool hadErrors) {
  if (heldBack_ && !hasFrame_ && hadErrors) {
    printDiagnostic(file_.string() + ": kept as it was, since the MIDlet failed before any frame");
    return;
  }
  write(formatEnd(end, atLastFrame));
  throwIfFailed();
  if (heldBack_) return outputs_.write(file_, recordingOutput(), *heldBack_);
  if (draft_.empty()) return;
  outputs_.write(file_, recordingOutput(), readFile(draft_));
  std::filesystem::remove(draft_);
}

void Recorder::open(const std::filesystem::path& file) {
  stream_.open(file, std::ios::binary | std::ios::app);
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
  if (storeBytes_ > limits::fileBytes / 2) {
    throw FileError({file_, 0, "the suite's saves are too large for a recording to hold"});
  }
  throwIfError({error_, std::generic_category()}, file_, "write");
}

}  // namespace candybar
