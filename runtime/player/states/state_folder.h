#pragma once

#include <array>
#include <filesystem>
#include <optional>

#include "player/states/state_file.h"

namespace candybar {

// A place for one state. The user saves to the first ones, and the rest are filled automatically.
// clang-format off
enum class Slot {
  quick, one, two, three, four, five, six, seven, eight,
  closed, closedEarlier, beforeLoad, beforeEarlierLoad,
};
// clang-format on

struct SlotInfo {
  std::string_view fileStem;
  std::string_view label;
};

constexpr std::array<SlotInfo, 13> slotTable{{
    {"quick", "Quick save"},
    {"1", "Slot 1"},
    {"2", "Slot 2"},
    {"3", "Slot 3"},
    {"4", "Slot 4"},
    {"5", "Slot 5"},
    {"6", "Slot 6"},
    {"7", "Slot 7"},
    {"8", "Slot 8"},
    {"closed", "When last closed"},
    {"closed-earlier", "When closed earlier"},
    {"before-load", "Before the last load"},
    {"before-earlier-load", "Before an earlier load"},
}};

constexpr const SlotInfo& infoOf(Slot slot) {
  return slotTable[static_cast<std::size_t>(slot)];
}

constexpr bool isAutomatic(Slot slot) {
  return slot >= Slot::closed;
}

// Why a suite's saves are being replaced by earlier ones.
enum class Rollback {
  load,   // It may undo any amount of play, so every copy is kept.
  brief,  // A rewind undoes a minute at most, and resuming only destroyApp. The latest are kept.
};

// One suite's states in the data folder, and the saves that they have displaced. Each file is
// replaced in one step. Methods throw FileError unless they say otherwise.
class StateFolder {
public:
  static constexpr std::size_t briefRollbacksKept = 20;

  StateFolder(DataFolder data, SuiteId suite);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path fileOf(Slot slot) const;

  bool has(Slot slot) const;
  void write(Slot slot, std::string_view bytes) const;

  // Does nothing if `from` is empty.
  void move(Slot from, Slot to) const;

  // Nothing if the slot is empty or damaged. It never throws.
  std::optional<StateSummary> summaryOf(Slot slot) const;

  // The state that was kept on closing, if it is of this build, and the saves are still as that
  // run left them. Going on from it then loses nothing. It never throws.
  std::optional<StateSummary> resumable(const Suite& suite) const;

  // Of the records in the suite's saves.
  std::uint64_t hashOfSaves() const;

  // Makes the phone's stores the suite's saves. Returns the file that has the saves from before,
  // if they were different. If it throws, they are as they were.
  std::optional<std::filesystem::path> adoptStoresOf(Phone& phone, Rollback rollback) const;

private:
  std::filesystem::path keep(const StoreSnapshot& saves, Rollback rollback) const;

  DataFolder data_;
  SuiteId suite_;
  std::filesystem::path path_;
};

// By the user's clock, as "2007-06-29 18:05:30".
std::string formatLocalDate(std::int64_t millisecondsSince1970);

}  // namespace candybar
