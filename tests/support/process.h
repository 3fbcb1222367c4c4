#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "support/folders.h"

namespace candybar {

struct ProcessResult {
  int status = 0;  // 128 plus the signal's number, if one ended it.
  std::string out;
  std::string err;
};

// A program that runs beside the test. It is killed if the test does not wait for it.
class Process {
public:
  // `environment` has "NAME=value" to set and "NAME" to unset. Unless it says otherwise, the
  // data and settings folders are empty scratch ones.
  explicit Process(const std::vector<std::string>& command,
                   const std::filesystem::path& folder = ".",
                   const std::vector<std::string>& environment = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // What it has printed so far.
  std::string output() const;

  // Waits until it has printed `text`, for some seconds at most. Says whether it has.
  bool awaitOutput(std::string_view text) const;

  void signal(int number) const;
  ProcessResult wait();

private:
  ScratchFolder scratch_;
  pid_t id_ = 0;
};

// The built program.
std::string candybarProgram();

ProcessResult runCandybar(std::vector<std::string> arguments,
                          const std::filesystem::path& folder = ".");

}  // namespace candybar
