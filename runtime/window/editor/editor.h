// The map editor's window. What it edits, and how, is in map/edit.
#pragma once

#include <filesystem>

#include "map/edit/map_file.h"

namespace candybar::editor {

// Returns when the window is closed. With no `file`, it first offers to create one at `path`.
// Throws UsageError if there is no display.
void runEditor(const std::filesystem::path& path, std::unique_ptr<maps::MapFile> file);

}  // namespace candybar::editor
