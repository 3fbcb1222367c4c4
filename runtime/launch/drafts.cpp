#include "launch/drafts.h"

#include <cerrno>
#include <cstdio>

#include "base/folders.h"
#include "host/files.h"

namespace candybar {

DraftFolder::DraftFolder(const std::filesystem::path& parent)
    : path_(parent / (".draft-" + draftSuffix())) {
  std::error_code ignored;
  remove_all(path_, ignored);
}

DraftFolder::~DraftFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

void writeDraft(const std::filesystem::path& file, std::string_view bytes) {
  createFolder(file.parent_path());
  const OpenFile stream = openFile(file, "wb");
  if (!stream || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
      std::fflush(stream.get()) != 0) {
    throwIfError({errno, std::generic_category()}, file, "write");
  }
}

}  // namespace candybar
