// What the library knows of each installed suite without opening it. The index's file is a cache:
// one that is missing, damaged or from another release is made anew.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.h"
#include "launch/data_folder.h"

namespace candybar::library {

// What takes reading a suite's code, and tells how well it suits a desktop.
struct Survey {
  Size screen;  // Empty if nothing tells which it was made for.
  int missingApis = 0;
  bool starts = true;

  bool operator==(const Survey&) const = default;
};

// One installed or bundled suite.
struct Build {
  std::string key;
  std::string name;
  std::string vendor;
  std::string version;
  std::string firstMidlet;
  std::string file;        // The name of its JAR, or the path of a bundled suite's folder.
  std::int64_t stamp = 0;  // Changes when the suite is installed again.
  bool isBundled = false;
  std::optional<Survey> survey;

  bool operator==(const Build&) const = default;

  std::filesystem::path pathIn(const DataFolder& data) const;

  // What its file was called, which mostly names the phone that it is for.
  std::string label() const;
};

// An attribute as a Build holds it: printable, in one line and of a sane length.
std::string shownText(std::string_view text);

// Holds the index and the covers.
std::filesystem::path cacheFolderOf(const DataFolder& data);

// Sorted by key.
std::vector<Build> readIndex(const DataFolder& data);

// A failure is no error, since the next start only takes longer.
void writeIndex(const DataFolder& data, const std::vector<Build>& builds);

// The suites that are installed now, sorted by key. It opens only those that `known` lacks, or has
// from an earlier installation.
std::vector<Build> scanInstalled(const DataFolder& data, const std::vector<Build>& known);

// Makes the file match the installed suites, so that the next window opens with all of them.
void updateIndex(const DataFolder& data);

// The shooter first.
std::vector<Build> bundledBuilds(const DataFolder& data);

}  // namespace candybar::library
