// Files and folders that are made out of sight, so that none is seen half done.
#pragma once

#include <filesystem>
#include <string_view>

namespace candybar {

// A hidden place in `parent`, which does not exist yet. Whatever is left there is deleted with it.
// A thread can have one at a time in each parent.
class DraftFolder {
public:
  explicit DraftFolder(const std::filesystem::path& parent);
  ~DraftFolder();
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

private:
  std::filesystem::path path_;
};

// Also creates its folder. Unlike writeFile, it does not wait for the disk. Throws FileError.
void writeDraft(const std::filesystem::path& file, std::string_view bytes);

}  // namespace candybar
