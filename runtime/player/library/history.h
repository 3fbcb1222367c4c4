// What a user has played and marked. It is their data: docs/library.md has the format.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "launch/data_folder.h"

namespace candybar::library {

// Of one build.
struct PlayRecord {
  bool isFavourite = false;
  std::int64_t seconds = 0;
  std::int64_t lastPlayed = 0;  // Seconds since 1970, or 0 for never.

  bool operator==(const PlayRecord&) const = default;
};

struct History {
  std::map<std::string, PlayRecord, std::less<>> records;  // By key.
  bool showsList = false;                                  // In place of the grid.

  bool operator==(const History&) const = default;

  PlayRecord of(std::string_view key) const;
};

// Throws FileError with the line and the cause.
History parseHistory(std::string_view bytes, const std::string& file);
std::string formatHistory(const History& history);

// These throw FileError. A change is made to the file as it is then, under a lock, so two windows
// keep each other's. A file that cannot be read is never replaced.
History readHistory(const DataFolder& data);
History changeHistory(const DataFolder& data, const std::function<void(History&)>& change);

// Notes that a game has just been played for so long.
void recordPlay(const DataFolder& data, const std::string& key, std::int64_t seconds);

// As "2 h 05 min".
std::string describeTimePlayed(std::int64_t seconds);

// As "3 days ago". Takes seconds since 1970.
std::string describeAge(std::int64_t moment, std::int64_t now);

std::int64_t secondsSince1970();

}  // namespace candybar::library
