// A game's saves hold text in the encoding that it had when it wrote them, and may hold its layout.
// So a data folder notes what was picked for each game, and a new guess that could spoil existing
// saves is not followed.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "launch/data_folder.h"
#include "launch/hints.h"

namespace candybar {

class SavedPicks {
public:
  // Whether the game fails on these saves with the new screen, and not with the usual one.
  using ScreenTest = std::function<bool(const StoreSnapshot& saves)>;

  // Throws FileError.
  SavedPicks(const DataFolder& data, const SuiteId& suite);

  // Puts back the values that the game's saves need.
  void protectSaves(Hints& hints, const ScreenTest& failsOnNewScreen);

  // Notes the outcome of protectSaves, if that is news and the folder can be written.
  void write() const;

private:
  const DataFolder& data_;
  const SuiteId& suite_;
  std::optional<SettingTexts> noted_;  // Nothing if the game has only ever had the defaults.
  std::optional<SettingTexts> picked_;
};

// The note as text, which must travel with the saves. It is empty if there is none, and an empty
// one deletes it. Both throw FileError.
std::string readPicks(const DataFolder& data, const SuiteId& suite);
void writePicks(const DataFolder& data, const SuiteId& suite, std::string_view text);

}  // namespace candybar
