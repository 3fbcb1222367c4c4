#pragma once

#include <filesystem>
#include <fstream>

#include "phone/input_script.h"

namespace candybar {

// Writes a recording line by line, so that a crash loses nothing before it. Throws FileError
// when it is made and when it is finished, but never from inside the phone.
//
// It replaces no file but a recording, and that only when the new one is whole and the MIDlet has
// shown that it runs: by a frame, or by ending with no error. Until then it writes to FILE.tmp.
class Recorder {
public:
  Recorder(std::filesystem::path file, const RecordingHeader& header);

  void add(const InputEvent& event);
  void add(const RecordedFrame& frame);
  void finish(Time end, bool atLastFrame, bool hadErrors);

private:
  void open();
  void write(std::string_view text);
  void throwIfFailed() const;

  std::filesystem::path file_;
  std::filesystem::path draft_;  // The file itself, if there is nothing in it to lose.
  std::ofstream stream_;
  std::optional<std::string> heldBack_;  // Until the file is opened.
  int error_ = 0;
};

}  // namespace candybar
