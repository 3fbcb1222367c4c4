#include "player/library/history.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <limits>
#include <utility>

#include "base/errors.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/phrases.h"
#include "base/text.h"
#include "host/folder_lock.h"
#include "phone/script_words.h"
#include "suite/suite_files.h"

namespace candybar::library {
namespace {

constexpr int historyFormatVersion = 1;

// Far from overflow, and beyond any clock.
constexpr std::int64_t mostSeconds = std::int64_t{1} << 40;

constexpr std::array<std::string_view, 2> viewNames{"grid", "list"};

enum class Entry { view, favourite, played };
constexpr std::array<std::string_view, 3> entryNames{"view", "favourite", "played"};

std::filesystem::path historyFileOf(const DataFolder& data) {
  return data.root() / "library" / "history.txt";
}

void readHeading(ScriptWords& words, const std::string& file, int line) {
  if (toLowerAscii(words.word()) != "history") throw UsageError("expected 'history' and a version");
  const std::int64_t version = words.number("a version", 1, std::numeric_limits<int>::max());
  if (version <= historyFormatVersion) return;
  throw FileError(
      {file, line, fmt::format("a history of format {} needs a newer Candybar", version)});
}

void readEntry(ScriptWords& words, History& history) {
  const auto entry = static_cast<Entry>(words.choice(entryNames, "an entry"));
  if (entry == Entry::view) {
    history.showsList = words.choice(viewNames, "a view") == 1;
    return;
  }
  PlayRecord& record = history.records[words.token("a suite's key")];
  if (entry == Entry::favourite) {
    record.isFavourite = true;
  } else {
    record.seconds = words.number("the seconds played", 0, mostSeconds);
    record.lastPlayed = words.number("a time", 0, mostSeconds);
  }
}

}  // namespace

PlayRecord History::of(std::string_view key) const {
  const auto found = records.find(key);
  return found == records.end() ? PlayRecord() : found->second;
}

History parseHistory(std::string_view bytes, const std::string& file) {
  const std::string text = decodeTextFile(bytes);
  History history;
  bool hasHeading = false;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    ScriptWords words(line);
    try {
      if (words.atEnd()) continue;
      std::exchange(hasHeading, true) ? readEntry(words, history)
                                      : readHeading(words, file, number);
      words.expectEnd();
    } catch (const UsageError& error) {
      throw FileError({file, number,
                       fmt::format("{}. This file has your favourites and the time played: correct "
                                   "it, or delete it",
                                   printable(error.what()))});
    }
  }
  return history;
}

std::string formatHistory(const History& history) {
  std::string text = fmt::format("history {}\n", historyFormatVersion);
  if (history.showsList) text += "view list\n";
  for (const auto& [key, record] : history.records) {
    const std::string word = quoteIfNeeded(key, true);
    if (record.isFavourite) text += fmt::format("favourite {}\n", word);
    if (record.seconds == 0 && record.lastPlayed == 0) continue;
    text += fmt::format("played {} {} {}\n", word, record.seconds, record.lastPlayed);
  }
  return text;
}

History readHistory(const DataFolder& data) {
  const std::filesystem::path file = historyFileOf(data);
  return isPresent(file) ? parseHistory(readFile(file), file.string()) : History();
}

History changeHistory(const DataFolder& data, const std::function<void(History&)>& change) {
  const std::filesystem::path file = historyFileOf(data);
  createFolder(file.parent_path());
  const FolderLock lock(file.parent_path());
  History history = readHistory(data);
  change(history);
  std::erase_if(history.records, [](const auto& entry) { return entry.second == PlayRecord(); });
  history == History() ? deleteFile(file) : writeFile(file, formatHistory(history));
  return history;
}

void recordPlay(const DataFolder& data, const std::string& key, std::int64_t seconds) {
  changeHistory(data, [&](History& history) {
    PlayRecord& record = history.records[key];
    record.seconds = std::clamp<std::int64_t>(record.seconds + seconds, 0, mostSeconds);
    record.lastPlayed = std::clamp<std::int64_t>(secondsSince1970(), 1, mostSeconds);
  });
}

std::string describeTimePlayed(std::int64_t seconds) {
  const std::int64_t minutes = seconds / 60;
  if (minutes == 0) return fmt::format("{} s", seconds);
  if (minutes < 60) return fmt::format("{} min", minutes);
  return fmt::format("{} h {:02} min", minutes / 60, minutes % 60);
}

std::string describeAge(std::int64_t moment, std::int64_t now) {
  constexpr std::int64_t day = 86'400;
  constexpr std::pair<std::int64_t, std::string_view> units[] = {
      {365 * day, "year"}, {30 * day, "month"}, {day, "day"}, {3600, "hour"}, {60, "minute"}};
  for (const auto& [length, unit] : units) {
    if (now - moment >= length) return counted((now - moment) / length, unit) + " ago";
  }
  return "just now";
}

std::int64_t secondsSince1970() {
  const auto sinceEpoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::floor<std::chrono::seconds>(sinceEpoch).count();
}

}  // namespace candybar::library
