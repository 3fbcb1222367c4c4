#pragma once

#include <filesystem>
#include <string_view>

namespace candybar {

// The root of the checkout, for fixtures and the bundled suites.
std::filesystem::path sourceFolder();

// A new empty folder that is deleted with this object.
class ScratchFolder {
public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

  // Writes a file, and the folders that lead to it. Returns its full path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view content);

private:
  std::filesystem::path path_;
};

}  // namespace candybar
