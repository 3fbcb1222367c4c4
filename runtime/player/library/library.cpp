#include "player/library/library.h"

#include <algorithm>
#include <chrono>

#include "base/errors.h"
#include "player/library/cover.h"
#include "player/states/state_folder.h"

namespace candybar::library {
namespace {

// Several screens of covers. Past this many, those that are out of view are dropped.
constexpr std::size_t mostPicturesKept = 256;

// Few enough that scrolling on does not wait for pictures that have left the view.
constexpr std::size_t picturesInJob = 24;

void count(const Outcome& outcome, ImportSummary& summary) {
  if (!outcome.message.empty()) {
    summary.remarks.push_back({outcome.kind, outcome.file, outcome.message});
  } else if (outcome.installation && outcome.installation->replaced) {
    const InstalledSuite& old = *outcome.installation->replaced;
    summary.remarks.push_back(
        {outcome.kind, outcome.file,
         "Replaced " + shownText(old.name + " " + old.version) + ", keeping its saves",
         outcome.installation});
  }
  if (!outcome.installation) return;
  ++(outcome.installation->replaced ? summary.updated : summary.added);
  if (summary.firstKey.empty()) summary.firstKey = outcome.installation->suite.id.key();
}

// With no pixels if the game cannot start or shows nothing.
Bitmap coverOf(const Details& details, const std::atomic<bool>& stop) {
  try {
    return details.launch ? takeCover(*details.launch, stop).value_or(Bitmap()) : Bitmap();
  } catch (const std::exception&) {
    return {};  // Playing it says what is wrong.
  }
}

}  // namespace

Library::Library(DataFolder data) : data_(std::move(data)), bundled_(bundledBuilds(data_)) {
  readHistoryAgain();
  catalogue_ = Catalogue(bundled_, readIndex(data_), history_);
}

Library::~Library() {
  stopsCover_ = true;
  if (progress_) progress_->stop = true;
  if (indexIsStale_) writeIndex(data_, catalogue_.installed());
}

bool Library::update() {
  bool hasNews = false;
  for (Job* job : {&indexJob_, &importJob_, &detailsJob_, &loadingJob_, &coverJob_}) {
    if (!job->valid() || job->wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      continue;
    }
    if (const Finish finish = job->get()) {
      finish();
      hasNews = true;
    }
  }
  if (!indexJob_.valid() && needsScan_) startScan();
  if (!importJob_.valid() && !summary_ && !unimported_.empty()) startImport();
  if (!detailsJob_.valid()) startDetails();
  if (!loadingJob_.valid()) startLoading();
  if (!coverJob_.valid() && !importJob_.valid()) startCover();
  return hasNews;
}

bool Library::isBusy() const {
  return indexJob_.valid() || importJob_.valid() || detailsJob_.valid() || loadingJob_.valid() ||
         coverJob_.valid();
}

void Library::refresh() {
  needsScan_ = needsDetails_ = true;
  readHistoryAgain();
}

void Library::pause() {
  stopsCover_ = true;
  // The game may be given another phone, and then needs another cover.
  pictures_.erase(selected_);
}

void Library::want(std::vector<std::string> keys, std::string selected) {
  wanted_ = std::move(keys);
  selected_ = std::move(selected);
  if (pictures_.size() <= std::max(mostPicturesKept, 2 * wanted_.size())) return;
  std::erase_if(pictures_,
                [&](const auto& entry) { return std::ranges::count(wanted_, entry.first) == 0; });
}

std::shared_ptr<const Pictures> Library::picturesOf(const std::string& key) const {
  const auto found = pictures_.find(key);
  return found == pictures_.end() ? nullptr : found->second;
}

const Details* Library::detailsOf(const std::string& key) const {
  return key == detailedKey_ ? &details_ : nullptr;
}

const Build& Library::buildToPlay(const Game& game) {
  if (game.builds.size() == 1 || game.played.lastPlayed > 0) return *game.chosen;
  // A survey changes the order of the builds.
  for (const Build* build : std::vector(game.builds)) {
    if (!build->survey) setSurvey(build->key, library::detailsOf(data_, *build, false).survey());
  }
  return *game.chosen;
}

bool Library::canResume(const Build& build) const {
  return StateFolder(data_, {.assignedKey = build.key}).has(Slot::closed) &&
         library::detailsOf(data_, build, false).resumePictures != nullptr;
}

void Library::setFavourite(const Game& game, bool isFavourite) {
  setHistory(changeHistory(data_, [&](History& history) {
    for (const Build* build : game.builds) history.records[build->key].isFavourite = isFavourite;
  }));
}

void Library::setShowsList(bool showsList) {
  history_.showsList = showsList;  // It holds even if it cannot be saved.
  setHistory(changeHistory(data_, [&](History& history) { history.showsList = showsList; }));
}

void Library::changeSettings(const std::string& key, const SettingTexts& changes) {
  const Build* build = find(key);
  if (build == nullptr || changes.empty()) return;
  data_.changeSettings({.name = build->name, .assignedKey = key}, changes);
  pictures_.erase(key);
  needsDetails_ = true;
}

void Library::remove(const std::vector<std::string>& keys, bool purge) {
  // Both jobs open the suite's saves, and a scan that began earlier would bring the suite back.
  stopsCover_ = true;
  for (const Job* job : {&detailsJob_, &coverJob_}) {
    if (job->valid()) job->wait();
  }
  indexJob_ = {};
  needsScan_ = true;
  for (const std::string& key : keys) {
    if (const auto suite = data_.installedAs(key)) removeSuite(data_, *suite, purge);
  }
  setInstalled(scanInstalled(data_, catalogue_.installed()));
  refresh();
}

Library::Job Library::start(std::function<Finish()> work) {
  return std::async(std::launch::async, std::move(work));
}

void Library::startScan() {
  needsScan_ = false;
  const bool isStale = std::exchange(indexIsStale_, false);
  indexJob_ = start([this, isStale, known = catalogue_.installed()]() -> Finish {
    std::vector<Build> found = scanInstalled(data_, known);
    const bool differs = found != known;
    if (differs || isStale) writeIndex(data_, found);
    if (!differs) return nullptr;
    return [this, installed = std::move(found)]() mutable { setInstalled(std::move(installed)); };
  });
}

void Library::startImport() {
  progress_ = std::make_unique<ImportProgress>();
  importJob_ = start([this, paths = std::exchange(unimported_, {})]() -> Finish {
    ImportSummary summary;
    importSuites(data_, paths, *progress_,
                 [&](const Outcome& outcome) { count(outcome, summary); });
    summary.wasStopped = progress_->stop;
    return [this, summary, indexed = readIndex(data_)]() mutable {
      indexJob_ = {};
      if (!indexed.empty()) setInstalled(std::move(indexed));
      progress_.reset();
      summary_ = std::move(summary);
      refresh();
    };
  });
}

void Library::startDetails() {
  const bool isDue = std::exchange(needsDetails_, false) || selected_ != detailedKey_;
  const Build* build = isDue ? find(selected_) : nullptr;
  if (build == nullptr) return;
  detailsJob_ = start([this, subject = *build]() -> Finish {
    return [this, key = subject.key, details = library::detailsOf(data_, subject)] {
      detailedKey_ = key;
      details_ = details;
      learn(key, details);
    };
  });
}

void Library::startLoading() {
  std::vector<Build> builds;
  for (const std::string& key : wanted_) {
    const Build* build = pictures_.contains(key) ? nullptr : find(key);
    if (build != nullptr && builds.size() < picturesInJob) builds.push_back(*build);
  }
  if (builds.empty()) return;
  loadingJob_ = start([this, builds]() -> Finish {
    std::map<std::string, std::shared_ptr<const Pictures>> loaded;
    for (const Build& build : builds) {
      loaded[build.key] =
          std::make_shared<const Pictures>(Pictures{iconOf(data_, build), readCover(data_, build)});
    }
    return [this, loaded] { pictures_.insert(loaded.begin(), loaded.end()); };
  });
}

// A game's builds are compared first, so that the cover is the best one's.
void Library::startCover() {
  for (const std::string& key : wanted_) {
    const std::shared_ptr<const Pictures> pictures = picturesOf(key);
    const Game* game = pictures ? catalogue_.gameWith(key) : nullptr;
    // A survey may have put another build first since the games were last drawn.
    if (game == nullptr || (key != game->chosen->key && key != selected_)) continue;
    std::vector<Build> unsurveyed;
    for (const Build* build : game->builds) {
      if (game->builds.size() > 1 && !build->survey) unsurveyed.push_back(*build);
    }
    if (pictures->cover && unsurveyed.empty()) continue;
    stopsCover_ = false;
    coverJob_ = unsurveyed.empty() ? startTaking(*find(key), pictures->icon)
                                   : startSurveying(std::move(unsurveyed));
    return;
  }
}

Library::Job Library::startSurveying(std::vector<Build> builds) {
  return start([this, surveyed = std::move(builds)]() mutable -> Finish {
    for (Build& build : surveyed) {
      if (!stopsCover_) build.survey = library::detailsOf(data_, build, false).survey();
    }
    return [this, surveyed] {
      for (const Build& build : surveyed) {
        if (build.survey) setSurvey(build.key, *build.survey);
      }
    };
  });
}

Library::Job Library::startTaking(const Build& build, const Bitmap& icon) {
  return start([this, build, icon]() -> Finish {
    const Details details = library::detailsOf(data_, build);
    const auto pictures =
        std::make_shared<const Pictures>(Pictures{icon, coverOf(details, stopsCover_)});
    if (stopsCover_) return nullptr;
    writeCover(data_, build, *pictures->cover);
    return [this, key = build.key, pictures, details] {
      pictures_[key] = pictures;
      learn(key, details);
    };
  });
}

const Build* Library::find(const std::string& key) const {
  const Game* game = catalogue_.gameWith(key);
  return game == nullptr ? nullptr : *std::ranges::find(game->builds, key, &Build::key);
}

// Keeps the surveys that have been made meanwhile, and drops the pictures of what has changed.
void Library::setInstalled(std::vector<Build> installed) {
  for (const Build& old : catalogue_.installed()) {
    const auto now = std::ranges::lower_bound(installed, old.key, {}, &Build::key);
    if (now == installed.end() || now->key != old.key || now->stamp != old.stamp) {
      pictures_.erase(old.key);
    } else if (old.survey) {
      now->survey = old.survey;
    }
  }
  catalogue_ = Catalogue(bundled_, std::move(installed), history_);
  needsDetails_ = true;
  ++edition_;
}

void Library::setHistory(History history) {
  if (history == history_) return;
  history_ = std::move(history);
  catalogue_.follow(history_);
  ++edition_;
}

void Library::setSurvey(const std::string& key, const Survey& survey) {
  const Build* build = find(key);
  if (build == nullptr || build->survey == survey) return;
  indexIsStale_ = indexIsStale_ || !build->isBundled;
  catalogue_.setSurvey(key, survey, history_);
}

// A title that is not in UTF-8 can be read right only once the game's encoding is known.
void Library::learn(const std::string& key, const Details& details) {
  setSurvey(key, details.survey());
  const Build* build = find(key);
  if (build == nullptr || build->isBundled || !details.launch) return;
  const Suite& suite = details.launch->suite;
  if (details.launch->originOf("encoding") == "default" || shownText(suite.name()) == build->name) {
    return;
  }
  std::vector<Build> installed = catalogue_.installed();
  Build& renamed = installed[build - catalogue_.installed().data()];
  renamed.name = shownText(suite.name());
  renamed.vendor = shownText(suite.property("MIDlet-Vendor").value_or(""));
  indexIsStale_ = true;
  setInstalled(std::move(installed));
}

void Library::readHistoryAgain() {
  try {
    setHistory(readHistory(data_));
  } catch (const std::runtime_error& error) {
    if (std::exchange(lastProblem_, error.what()) != error.what()) problem_ = error.what();
  }
}

}  // namespace candybar::library
