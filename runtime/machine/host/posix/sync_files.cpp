#include "host/sync_files.h"

#include <fcntl.h>

#include <cerrno>
#include <cstdio>

#include "host/files.h"

namespace candybar {

std::error_code syncFiles(std::span<const std::filesystem::path> files) {
  // With all writes under way, the first wait commits the file system's journal for all of them.
  for (const std::filesystem::path& path : files) {
    if (const OpenFile file = openFile(path, "rb")) {
      sync_file_range(fileno(file.get()), 0, 0, SYNC_FILE_RANGE_WRITE);
    }
  }
  for (const std::filesystem::path& path : files) {
    const OpenFile file = openFile(path, "rb");
    if (!file || !syncToDisk(*file)) return {errno, std::generic_category()};
  }
  return {};
}

}  // namespace candybar
