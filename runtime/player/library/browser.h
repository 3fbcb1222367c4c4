#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "player/library/library.h"

namespace candybar::library {

// Where a user is in the library: the shelf, the search and the selection.
class Browser {
public:
  // Starts at the game that was played last.
  explicit Browser(Library& library);

  // Must follow each change to the library, before any other call.
  void follow();

  Shelf shelf() const { return shelf_; }
  void showShelf(Shelf shelf);

  // A new query selects its best match. With none left, the selection stays.
  const std::string& query() const { return query_; }
  void type(std::string_view text);
  void eraseCharacter();
  void clearQuery() { setQuery({}); }

  const std::vector<const Game*>& games() const { return games_; }

  // These two are null if no game is shown.
  const Game* game() const { return games_.empty() ? nullptr : games_[index_]; }
  const Build* build() const;

  int index() const { return index_; }
  void select(int index);  // The nearest that there is.

  // Whether the user has picked another build than the one that the game would start.
  bool hasPickedBuild() const { return !pickedKey_.empty(); }
  void pickBuild(std::string key) { pickedKey_ = std::move(key); }

  // Selects the game that has this build, on the shelf of all games.
  void reveal(const std::string& key);

private:
  void setQuery(std::string query);
  void search();

  Library& library_;
  int edition_ = 0;
  Shelf shelf_ = Shelf::all;
  std::string query_;
  std::vector<const Game*> games_;
  int index_ = 0;
  std::string selectedKey_;  // Any build of the selected game, by which that is found again.
  std::string pickedKey_;
};

}  // namespace candybar::library
