#include "player/library/catalogue.h"

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "handsets/names.h"
#include "launch/identity/recognition.h"
#include "launch/installer.h"
#include "player/library/search_text.h"

namespace candybar::library {
namespace {

// "Racer 176x208" is a build of "Racer".
Text titleOf(const Build& build) {
  std::string_view name = build.name;
  const std::size_t gap = name.find_last_of(" _-([");
  const bool mayEndInSize =
      gap != name.npos && gap > 0 && name.find_first_of("xX", gap) != name.npos;
  if (mayEndInSize && guess::screenInName(name.substr(gap + 1))) name = name.substr(0, gap);
  Text title = searchTextOf(name);
  return title.empty() ? toUtf16(build.name) : title;
}

// Vendors spell themselves in many ways, as "Acme", "ACME Ltd." and "Acme(R)". Where the vendor is
// only an IDE's placeholder, the MIDlet's class tells two authors' "Snake" apart.
Text groupOf(const Build& build, TextView title, TextView vendor) {
  constexpr std::size_t tellingLetters = 4;
  Text group = Text(title) + u'\n';
  return identity::isPlaceholderVendor(build.vendor)
             ? group + toUtf16(build.firstMidlet)
             : group.append(vendor.substr(0, tellingLetters));
}

bool isBetterForDesktop(const Build* a, const Build* b) {
  const auto merit = [](const Build& build) {
    // A build that names no screen is mostly for a large one, but a known large one is safer.
    constexpr std::int64_t unknownArea = Size{176, 208}.area() - 1;
    const Survey survey = build.survey.value_or(Survey());
    const std::int64_t area = survey.screen.area();
    return std::tuple(survey.starts, -survey.missingApis, area > 0 ? area : unknownArea);
  };
  if (merit(*a) != merit(*b)) return merit(*a) > merit(*b);
  return a->version != b->version && isOlderVersion(b->version, a->version);
}

void rank(Game& game, const History& history) {
  // Versions that are words have no order, which an insertion sort can live with.
  std::ranges::sort(game.builds, {}, &Build::key);
  for (auto next = game.builds.begin(); next != game.builds.end(); ++next) {
    const auto isWorse = [&](const Build* other) { return isBetterForDesktop(*next, other); };
    std::rotate(std::find_if(game.builds.begin(), next, isWorse), next, next + 1);
  }
  game.chosen = game.builds.front();
  game.played = {};
  for (const Build* build : game.builds) {
    const PlayRecord record = history.of(build->key);
    if (record.lastPlayed > game.played.lastPlayed) game.chosen = build;
    game.played = {game.played.isFavourite || record.isFavourite,
                   game.played.seconds + record.seconds,
                   std::max(game.played.lastPlayed, record.lastPlayed)};
  }
}

bool isOn(Shelf shelf, const Game& game) {
  if (shelf == Shelf::favourites) return game.played.isFavourite;
  return shelf == Shelf::all || game.played.lastPlayed > 0;
}

}  // namespace

Catalogue::Catalogue(std::vector<Build> bundled, std::vector<Build> installed,
                     const History& history)
    : bundled_(std::move(bundled)), installed_(std::move(installed)) {
  for (Build& build : bundled_) {
    const auto copy = std::ranges::lower_bound(installed_, build.key, {}, &Build::key);
    if (copy != installed_.end() && copy->key == build.key) continue;
    const std::string folder = std::filesystem::path(build.file).filename().string();
    games_.push_back({.builds = {&build},
                      .title = searchTextOf(build.name),
                      .otherWords = searchTextOf(build.vendor) + u'\n' + searchTextOf(folder)});
  }
  const std::ptrdiff_t leading = std::ssize(games_);

  games_.reserve(games_.size() + installed_.size());
  std::unordered_map<Text, std::size_t> groups(installed_.size());
  for (Build& build : installed_) {
    Text title = titleOf(build);
    Text vendor = searchTextOf(build.vendor);
    const auto [group, isNew] = groups.try_emplace(groupOf(build, title, vendor), games_.size());
    if (isNew) games_.push_back({.title = std::move(title), .otherWords = std::move(vendor)});
    Game& game = games_[group->second];
    game.builds.push_back(&build);
    game.otherWords.append(1, u'\n').append(searchTextOf(build.label()));
  }
  std::ranges::stable_sort(games_.begin() + leading, games_.end(), {}, &Game::title);
  gameByKey_.reserve(bundled_.size() + installed_.size());
  for (std::size_t index = 0; index < games_.size(); ++index) {
    for (const Build* build : games_[index].builds) gameByKey_[build->key] = index;
  }
  follow(history);
}

const Game* Catalogue::gameWith(std::string_view key) const {
  const auto found = gameByKey_.find(key);
  return found == gameByKey_.end() ? nullptr : &games_[found->second];
}

std::vector<const Game*> Catalogue::find(Shelf shelf, std::string_view query) const {
  const Text whole = searchTextOf(query);
  std::vector<Text> words;
  for (const std::string_view word : split(query, ' ')) words.push_back(searchTextOf(word));

  // Titles that start with the query, titles that hold it, and the other matches.
  std::array<std::vector<const Game*>, 3> matches;
  for (const Game& game : games_) {
    if (!isOn(shelf, game)) continue;
    const std::size_t place = game.title.find(whole);
    const auto isKnown = [&](const Text& word) {
      return game.title.find(word) != Text::npos || game.otherWords.find(word) != Text::npos;
    };
    if (place != Text::npos) {
      matches[place == 0 ? 0 : 1].push_back(&game);
    } else if (std::ranges::all_of(words, isKnown)) {
      matches[2].push_back(&game);
    }
  }
  std::vector<const Game*> found;
  for (const auto& group : matches) found.insert(found.end(), group.begin(), group.end());
  if (shelf == Shelf::recent || shelf == Shelf::mostPlayed) {
    std::ranges::stable_sort(found, std::greater(), [&](const Game* game) {
      return shelf == Shelf::recent ? game->played.lastPlayed : game->played.seconds;
    });
  }
  return found;
}

void Catalogue::follow(const History& history) {
  for (Game& game : games_) rank(game, history);
}

void Catalogue::setSurvey(std::string_view key, const Survey& survey, const History& history) {
  const Game* found = gameWith(key);
  if (found == nullptr) return;
  Game& game = games_[found - games_.data()];
  (*std::ranges::find(game.builds, key, &Build::key))->survey = survey;
  rank(game, history);
}

}  // namespace candybar::library
