#pragma once

#include <zip.h>

#include <string>
#include <vector>

#include "support/folders.h"

namespace candybar {

using JarEntries = std::vector<std::pair<std::string, std::string>>;

// Entries are stored uncompressed, so that a test can find their bytes and damage them.
inline std::filesystem::path writeJar(const ScratchFolder& folder, const std::string& name,
                                      const JarEntries& entries) {
  std::filesystem::path file = folder.path() / name;
  zip_t* archive = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  for (const auto& [path, content] : entries) {
    zip_source_t* source = zip_source_buffer(archive, content.data(), content.size(), 0);
    zip_set_file_compression(archive, zip_file_add(archive, path.c_str(), source, 0), ZIP_CM_STORE,
                             0);
  }
  zip_close(archive);
  return file;
}

}  // namespace candybar
