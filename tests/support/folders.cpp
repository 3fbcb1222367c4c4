#include "support/folders.h"

#include <cstdlib>
#include <system_error>

#include "base/files.h"

namespace candybar {

std::filesystem::path sourceFolder() {
  return CANDYBAR_SOURCE_DIR;
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "candybar-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name,
                                           std::string_view content) {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  writeFile(file, content);
  return file;
}

}  // namespace candybar
