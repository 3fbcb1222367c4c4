#include "player/states/state_folder.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>

#include "base/date_time.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/folders.h"
#include "host/local_time.h"
#include "launch/saved_picks.h"
#include "rms/exported_saves.h"
#include "rms/record_database.h"
#include "rms/record_stores.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

// It leaves out dates and versions, since many games write the same records again and again.
std::uint64_t hashOfRecords(const StoreSnapshot& stores) {
  std::uint64_t sum = 0;
  for (const StoreCopy& store : stores) {
    std::uint64_t hash = XXH64(store.facts.name.data(), store.facts.name.size(), 0);
    for (const auto& [id, data] : store.records) hash = XXH64(data.data(), data.size(), hash + id);
    sum += hash;
  }
  return sum;
}

void renameFile(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  throwIfError(error, to, "write");
}

}  // namespace

StateFolder::StateFolder(DataFolder data, SuiteId suite)
    : data_(std::move(data)), suite_(std::move(suite)), path_(data_.statesFolder(suite_)) {}

std::filesystem::path StateFolder::fileOf(Slot slot) const {
  return path_ / fmt::format("{}.state", infoOf(slot).fileStem);
}

bool StateFolder::has(Slot slot) const {
  return isPresent(fileOf(slot));
}

void StateFolder::write(Slot slot, std::string_view bytes) const {
  createFolder(path_);
  writeFile(fileOf(slot), bytes);
}

void StateFolder::move(Slot from, Slot to) const {
  if (has(from)) renameFile(fileOf(from), fileOf(to));
}

std::optional<StateSummary> StateFolder::summaryOf(Slot slot) const {
  if (!has(slot)) return std::nullopt;
  try {
    return parseStateSummary(readFile(fileOf(slot)), fileOf(slot).string());
  } catch (const std::runtime_error&) {
    return std::nullopt;  // Loading it gives the reason.
  }
}

std::optional<StateSummary> StateFolder::resumable(const Suite& suite) const {
  std::optional<StateSummary> summary = summaryOf(Slot::closed);
  try {
    const bool fits = summary && summary->suite.isSameBuildAs(SuiteMark::of(suite)) &&
                      std::ranges::count(summary->saves, hashOfSaves()) > 0;
    return fits ? std::move(summary) : std::nullopt;
  } catch (const FileError&) {
    return std::nullopt;
  }
}

std::uint64_t StateFolder::hashOfSaves() const {
  return hashOfRecords(data_.saves()->ownStores(suite_));
}

std::optional<std::filesystem::path> StateFolder::adoptStoresOf(Phone& phone,
                                                                Rollback rollback) const {
  const std::shared_ptr<RecordDatabase> saves = data_.saves();
  const StoreSnapshot old = saves->ownStores(suite_);
  const StoreSnapshot next = phone.platform().stores->database()->ownStores(suite_);
  std::optional<std::filesystem::path> kept;
  if (!old.empty() && hashOfRecords(old) != hashOfRecords(next)) kept = keep(old, rollback);
  phone.keepStoresIn(saves);
  return kept;
}

// A name is as "replaced-2007-06-29-18-05-30-HASH.saves", so the same saves are kept only once. The
// local date can go back, so it does not tell which is the oldest.
std::filesystem::path StateFolder::keep(const StoreSnapshot& saves, Rollback rollback) const {
  const std::string start = rollback == Rollback::load ? "replaced-" : "rewound-";
  const std::string end = fmt::format("-{:016x}.saves", hashOfRecords(saves));
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  std::string date = formatLocalDate(std::chrono::floor<Milliseconds>(now).count());
  std::ranges::replace_if(date, [](char c) { return c == ' ' || c == ':'; }, '-');
  std::filesystem::path file = path_ / (start + date + end);
  createFolder(path_);
  writeFile(file,
            formatExportedSaves({suite_.vendor, suite_.name, saves, readPicks(data_, suite_)}));

  std::vector<std::filesystem::path> older;
  for (const std::filesystem::path& other : entriesOf(path_)) {
    const std::string name = other.filename().string();
    if (other == file || !name.starts_with(start) || !name.ends_with(".saves")) continue;
    name.ends_with(end) ? deleteFile(other) : older.push_back(other);
  }
  if (rollback == Rollback::load) return file;
  std::ranges::stable_sort(older, {}, [](const std::filesystem::path& other) {
    std::error_code ignored;
    return std::filesystem::last_write_time(other, ignored);
  });
  for (std::size_t i = 0; i + briefRollbacksKept <= older.size(); ++i) deleteFile(older[i]);
  return file;
}

std::string formatLocalDate(std::int64_t millisecondsSince1970) {
  const std::int64_t seconds = millisecondsSince1970 / 1000;
  const DateTime date = DateTime::at(seconds + localOffsetAt(seconds));
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}:{:02}", date.year, date.month, date.day, date.hour,
                     date.minute, date.second);
}

}  // namespace candybar
