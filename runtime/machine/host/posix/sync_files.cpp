#include "host/sync_files.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "host/files.h"

namespace candybar {

std::error_code syncFiles(std::span<const std::filesystem::path> files) {
  // A sync waits for the disk each time, which is 4 ms on some. Syncing the whole file system waits
  // once, but also for other programs' writes, so it pays only for many files.
  constexpr std::size_t many = 16;
  if (files.size() >= many) {
    const OpenFile file = openFile(files.front(), "rb");
    if (!file || syncfs(fileno(file.get())) != 0) return {errno, std::generic_category()};
    return {};
  }
  for (const std::filesystem::path& path : files) {
    const OpenFile file = openFile(path, "rb");
    if (!file || !syncToDisk(*file)) return {errno, std::generic_category()};
  }
  return {};
}

}  // namespace candybar
