#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/text.h"
#include "player/library/history.h"
#include "player/library/index.h"

namespace candybar::library {

// The builds of one title, for whatever phones.
struct Game {
  std::vector<Build*> builds;     // The best for a desktop first.
  const Build* chosen = nullptr;  // The last to be played, which has the saves, or else the best.
  PlayRecord played;              // Of all builds together.
  Text title;                     // These two are search texts.
  Text otherWords;                // Its vendor, and what its files were called.
};

enum class Shelf { all, recent, favourites, mostPlayed };

// All games, in the order of their titles after the bundled ones. It reads and writes no file.
class Catalogue {
public:
  Catalogue() = default;

  // `installed` is sorted by key. An installed copy of a bundled suite takes its place.
  Catalogue(std::vector<Build> bundled, std::vector<Build> installed, const History& history);

  // Its games point to its builds.
  Catalogue(Catalogue&&) = default;
  Catalogue& operator=(Catalogue&&) = default;
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;

  const std::vector<Game>& games() const { return games_; }
  const std::vector<Build>& installed() const { return installed_; }

  // Null if no game has a build with this key.
  const Game* gameWith(std::string_view key) const;

  // The shelf's games that have every word of the query. Titles that start with it come first.
  std::vector<const Game*> find(Shelf shelf, std::string_view query) const;

  // These leave every game where it is.
  void follow(const History& history);
  void setSurvey(std::string_view key, const Survey& survey, const History& history);

private:
  std::vector<Build> bundled_;
  std::vector<Build> installed_;
  std::vector<Game> games_;
  std::unordered_map<std::string_view, std::size_t> gameByKey_;
};

}  // namespace candybar::library
