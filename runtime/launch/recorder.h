#pragma once

#include <filesystem>
#include <fstream>

#include "phone/input_script.h"

namespace candybar {

// Writes a recording line by line, so that a crash loses nothing before it. Throws FileError
// when it is made and when it is finished, but never from inside the phone.
class Recorder {
public:
  Recorder(std::filesystem::path file, const RecordingHeader& header);

  void add(const InputEvent& event);
  void add(const RecordedFrame& frame) { write(formatFrame(frame)); }
  void finish(Time end, bool atLastFrame);

private:
  void write(std::string_view text);
  void throwIfFailed() const;

  std::filesystem::path file_;
  std::ofstream stream_;
  int error_ = 0;
};

}  // namespace candybar
