// The map editor's window. What it edits, and how, is in map/edit.
#pragma once

#include <filesystem>
#include <functional>

#include "map/edit/map_file.h"

namespace candybar::editor {

// Returns when the window is closed. With no `file`, it first offers to create one at `path`.
// `starting` is called once, in the process that has the window. Throws UsageError if there is no
// display.
void runEditor(const std::filesystem::path& path, std::unique_ptr<maps::MapFile> file,
               const std::function<void()>& starting);

}  // namespace candybar::editor
