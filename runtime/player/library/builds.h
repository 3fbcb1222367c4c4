// What the library reads of one build, and does with it.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "graphics/bitmap.h"
#include "launch/launch.h"
#include "player/library/index.h"
#include "rms/store_data.h"

namespace candybar::library {

struct Pictures {
  Bitmap icon;
  std::optional<Bitmap> cover;  // Nothing until it is taken. It has no pixels if none could be.
};

struct Details {
  std::shared_ptr<const Launch> launch;  // Null if it cannot start.
  std::string problem;                   // Why not, or why its saves cannot be read.
  std::string description;
  std::vector<std::string> missingApis;
  std::vector<StoreFacts> saves;
  SettingTexts savedSettings;

  // Of the state that was kept when it was closed. Null unless it can go on from that.
  std::shared_ptr<const Pictures> resumePictures;
  std::int64_t leftAt = 0;  // Seconds since 1970.

  Survey survey() const;
};

// This changes none of the user's data, and throws nothing. See LaunchRequest for `triesJar`.
Details detailsOf(const DataFolder& data, const Build& build, bool triesJar = true);

// As its suite has it, or else a stock icon.
Bitmap iconOf(const DataFolder& data, const Build& build);

// Also drops what the library has of it. With `purge`, that and DataFolder::purge leave nothing.
// Throws FileError.
void removeSuite(const DataFolder& data, const InstalledSuite& suite, bool purge);

// Writes its JAR, JAD and saves into a new folder in `parent`, which it returns. Throws FileError.
std::filesystem::path exportBuild(const DataFolder& data, const Build& build,
                                  const std::filesystem::path& parent);

}  // namespace candybar::library
