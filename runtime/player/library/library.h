#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "player/library/builds.h"
#include "player/library/catalogue.h"
#include "player/library/importer.h"

namespace candybar::library {

struct ImportSummary {
  std::size_t added = 0;
  std::size_t updated = 0;  // They took the place of the same build.
  std::string firstKey;
  std::vector<Outcome> remarks;  // Of all that was skipped or has a warning.
  bool wasStopped = false;
};

// A data folder's games, for a front end to show. It opens from the index alone, and leaves all
// that is slow to other threads: checking the index, adding games, and the pictures and details of
// those in view. All methods are for one thread, and only `update` takes in what others have done.
class Library {
public:
  explicit Library(DataFolder data);
  ~Library();
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;

  const DataFolder& data() const { return data_; }
  const Catalogue& catalogue() const { return catalogue_; }
  const History& history() const { return history_; }

  // Rises whenever the catalogue's games or their history change. Earlier pointers are then void.
  int edition() const { return edition_; }

  // Takes finished work and starts more. Says whether there is anything new to show.
  bool update();

  // Whether `update` is worth calling again soon.
  bool isBusy() const;

  // Looks for what another process, or a game, has changed.
  void refresh();

  // Leaves the processor to a game, until the next `update`.
  void pause();

  // Names the builds in view, the most urgent first, and the one whose details are shown.
  void want(std::vector<std::string> keys, std::string selected);

  // These are null until they have been read.
  std::shared_ptr<const Pictures> picturesOf(const std::string& key) const;
  const Details* detailsOf(const std::string& key) const;

  // The build that Play starts. If its builds have not been compared yet, that is done now.
  const Build& buildToPlay(const Game& game);

  bool canResume(const Build& build) const;

  // Starts adding files, folders and ZIPs, once the last summary has been taken.
  void add(const std::filesystem::path& path) { unimported_.push_back(path); }
  bool isImporting() const { return progress_ != nullptr; }
  ImportProgress* importProgress() { return progress_.get(); }  // Null if none is under way.
  std::optional<ImportSummary> takeSummary() { return std::exchange(summary_, std::nullopt); }

  // Why the history could not be read, once.
  std::string takeProblem() { return std::exchange(problem_, {}); }

  // These throw FileError.
  void setFavourite(const Game& game, bool isFavourite);
  void setShowsList(bool showsList);
  void changeSettings(const std::string& key, const SettingTexts& changes);
  void remove(const std::vector<std::string>& keys, bool purge);

private:
  // Work on another thread, which gives what is then to be done on this one.
  using Finish = std::function<void()>;
  using Job = std::future<Finish>;

  static Job start(std::function<Finish()> work);
  void startScan();
  void startImport();
  void startDetails();
  void startLoading();
  void startCover();
  Job startSurveying(std::vector<Build> builds);
  Job startTaking(const Build& build, const Bitmap& icon);

  const Build* find(const std::string& key) const;
  void setInstalled(std::vector<Build> installed);
  void setHistory(History history);
  void setSurvey(const std::string& key, const Survey& survey);
  void learn(const std::string& key, const Details& details);
  void readHistoryAgain();

  DataFolder data_;
  std::vector<Build> bundled_;
  History history_;
  Catalogue catalogue_;
  int edition_ = 0;
  std::string problem_;
  std::string lastProblem_;
  bool needsScan_ = true;
  bool indexIsStale_ = false;

  std::vector<std::string> wanted_;
  std::string selected_;
  std::map<std::string, std::shared_ptr<const Pictures>> pictures_;
  std::string detailedKey_;
  Details details_;
  bool needsDetails_ = false;

  std::vector<std::filesystem::path> unimported_;
  std::unique_ptr<ImportProgress> progress_;
  std::optional<ImportSummary> summary_;

  // The jobs come last, since destroying one waits for it.
  std::atomic<bool> stopsCover_ = false;
  Job indexJob_;
  Job importJob_;
  Job detailsJob_;
  Job loadingJob_;
  Job coverJob_;
};

}  // namespace candybar::library
