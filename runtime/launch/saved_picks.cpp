#include "launch/saved_picks.h"

#include <algorithm>

#include "base/errors.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"
#include "launch/settings_file.h"
#include "rms/record_database.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

constexpr const char* keptForSaves = "its saves were made with it";

// Every encoding that can be guessed reads ASCII alike.
bool isAllAscii(const StoreSnapshot& saves) {
  const auto isAscii = [](const std::string& bytes) {
    return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
  };
  return std::ranges::all_of(saves, [&](const StoreCopy& store) {
    return isAscii(store.facts.name) &&
           std::ranges::all_of(store.records, [&](const auto& it) { return isAscii(it.second); });
  });
}

bool isAnyNamedAfter(const StoreSnapshot& saves, const std::string& locale) {
  return std::ranges::any_of(saves, [&](const StoreCopy& store) {
    return toLowerAscii(store.facts.name).find(locale.substr(0, 2)) != std::string::npos;
  });
}

std::filesystem::path picksFileOf(const DataFolder& data, const SuiteId& suite) {
  return data.savesFolder() / (suite.key() + ".picked");
}

}  // namespace

std::string readPicks(const DataFolder& data, const SuiteId& suite) {
  const std::filesystem::path file = picksFileOf(data, suite);
  return isPresent(file) ? readFile(file) : "";
}

void writePicks(const DataFolder& data, const SuiteId& suite, std::string_view text) {
  text.empty() ? deleteFile(picksFileOf(data, suite)) : writeFile(picksFileOf(data, suite), text);
}

SavedPicks::SavedPicks(const DataFolder& data, const SuiteId& suite) : data_(data), suite_(suite) {
  const std::string text = readPicks(data, suite);
  if (!text.empty()) noted_ = parseSettingsFile(text, picksFileOf(data, suite).string());
}

void SavedPicks::protectSaves(Hints& hints, const ScreenTest& failsOnNewScreen) {
  if (!noted_ && !isGuessed(hints, "encoding") && !isGuessed(hints, "locale") &&
      !isGuessed(hints, "screen")) {
    return;
  }

  std::optional<StoreSnapshot> stores;  // Most starts have no need to read them.
  const auto saves = [&]() -> const StoreSnapshot& {
    try {
      if (!stores) stores = data_.saves()->ownStores(suite_);
    } catch (const FileError&) {
      stores.emplace();  // That is reported when the game opens them.
    }
    return *stores;
  };
  SettingTexts before = noted_.value_or(SettingTexts());
  const bool keptScreen = before.contains("screen");
  before.merge(Settings().emulationTexts());
  SettingTexts now = pickedBy(hints).emulationTexts();
  const auto keep = [&](const char* name) {
    hints[name] = {now[name] = before.at(name), keptForSaves};
  };
  const auto changes = [&](const char* name) {
    return (!hints.contains(name) || isGuessed(hints, name)) && now.at(name) != before.at(name);
  };
  if (changes("encoding") && !isAllAscii(saves())) keep("encoding");
  if (changes("locale") && isAnyNamedAfter(saves(), before.at("locale"))) keep("locale");
  picked_ = {{"encoding", now.at("encoding")}, {"locale", now.at("locale")}};

  // The screen is tested only once, and is noted only if it had to be kept.
  if (!isGuessed(hints, "screen") || !changes("screen") || (noted_ && !keptScreen)) return;
  if (saves().empty() || (!keptScreen && !failsOnNewScreen(saves()))) return;
  keep("screen");
  hints.erase("canvas");
  hints.erase("font-heights");
  (*picked_)["screen"] = before.at("screen");
}

void SavedPicks::write() const {
  if (!picked_ || picked_ == noted_) return;
  try {
    writePicks(data_, suite_, editSettingsFile("", "", suite_.name, *picked_).value_or(""));
  } catch (const FileError&) {
    return;  // Then the game cannot save either.
  }
}

}  // namespace candybar
