#include "support/process.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "base/files.h"

namespace candybar {
namespace {

void redirect(int stream, const std::filesystem::path& file) {
  dup2(open(file.c_str(), O_WRONLY | O_CLOEXEC), stream);
}

void applyEnvironment(const std::vector<std::string>& environment) {
  for (const std::string& entry : environment) {
    const std::size_t equals = entry.find('=');
    if (equals == std::string::npos) {
      unsetenv(entry.c_str());
    } else {
      setenv(entry.substr(0, equals).c_str(), entry.c_str() + equals + 1, 1);
    }
  }
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const std::filesystem::path& folder,
                 const std::vector<std::string>& environment) {
  const auto out = scratch_.write("out", "");
  const auto err = scratch_.write("err", "");
  id_ = fork();
  if (id_ != 0) return;

  redirect(STDOUT_FILENO, out);
  redirect(STDERR_FILENO, err);
  applyEnvironment({"XDG_DATA_HOME=" + (scratch_.path() / "data").string(),
                    "XDG_CONFIG_HOME=" + (scratch_.path() / "config").string(),
                    "XDG_CACHE_HOME=" + (scratch_.path() / "cache").string()});
  applyEnvironment(environment);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  if (chdir(folder.c_str()) == 0) execvp(words.front(), words.data());
  _exit(127);
}

Process::~Process() {
  if (id_ <= 0) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

std::string Process::output() const {
  return readFile(scratch_.path() / "out");
}

bool Process::awaitOutput(std::string_view text) const {
  for (int attempt = 0; attempt < 3000; ++attempt) {
    if (output().find(text) != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

void Process::signal(int number) const {
  if (id_ > 0) kill(id_, number);
}

ProcessResult Process::wait() {
  int status = 0;
  waitpid(id_, &status, 0);
  id_ = 0;
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), output(),
          readFile(scratch_.path() / "err")};
}

std::string candybarProgram() {
  return CANDYBAR_PROGRAM;
}

ProcessResult runCandybar(std::vector<std::string> arguments, const std::filesystem::path& folder) {
  arguments.insert(arguments.begin(), candybarProgram());
  return Process(arguments, folder).wait();
}

}  // namespace candybar
