#include "editor/clipboard.h"

#include <SDL_clipboard.h>
#include <SDL_error.h>

#include <memory>

#include "base/errors.h"
#include "base/files.h"
#include "base/folders.h"
#include "host/places.h"
#include "suite/suite_files.h"

namespace candybar::editor {
namespace {

std::filesystem::path lastCopyFile() {
  return userCacheFolder() / "map-clipboard.txt";
}

}  // namespace

void setClipboardText(const std::string& text) {
  if (SDL_SetClipboardText(text.c_str()) != 0) throw std::runtime_error(SDL_GetError());
  try {
    createFolder(lastCopyFile().parent_path());
    writeFile(lastCopyFile(), text);
  } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): the copy itself has worked.
  }
}

std::string clipboardText() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  return *text == 0 && isPresent(lastCopyFile()) ? readFile(lastCopyFile()) : text.get();
}

}  // namespace candybar::editor
