#include "player/library/browser.h"

#include <algorithm>

#include "base/phrases.h"
#include "player/library/search_text.h"

namespace candybar::library {
namespace {

// The best build whose file has the words of the query that the title lacks, as "3410" may be.
// Null if the game would start such a build anyway.
const Build* buildNamedBy(std::string_view query, const Game& game) {
  const auto isNamed = [&](const Build* build) {
    const Text label = searchTextOf(build->label());
    return std::ranges::all_of(split(query, ' '), [&](std::string_view typed) {
      const Text word = searchTextOf(typed);
      return game.title.find(word) != Text::npos || label.find(word) != Text::npos;
    });
  };
  if (isNamed(game.chosen)) return nullptr;
  const auto found = std::ranges::find_if(game.builds, isNamed);
  return found != game.builds.end() ? *found : nullptr;
}

}  // namespace

Browser::Browser(Library& library) : library_(library) {
  const std::vector<const Game*> recent = library_.catalogue().find(Shelf::recent, {});
  if (!recent.empty()) selectedKey_ = recent.front()->chosen->key;
  search();
}

void Browser::follow() {
  if (edition_ != library_.edition()) search();
}

void Browser::showShelf(Shelf shelf) {
  shelf_ = shelf;
  index_ = 0;
  if (shelf != Shelf::all) selectedKey_.clear();
  search();
}

void Browser::type(std::string_view text) {
  constexpr std::size_t longestQuery = 200;
  if (query_.empty()) text = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  if (text.empty() || query_.size() + text.size() > longestQuery) return;
  // A search is mostly for a game that is on no other shelf yet.
  if (query_.empty()) shelf_ = Shelf::all;
  setQuery(query_ + inOneLine(text));
}

void Browser::eraseCharacter() {
  if (query_.empty()) return;
  std::size_t end = query_.size() - 1;
  // UTF-8 goes on with bytes of the form 10xxxxxx.
  while (end > 0 && (query_[end] & 0xC0) == 0x80) --end;
  setQuery(query_.substr(0, end));
}

const Build* Browser::build() const {
  const Game* selected = game();
  if (selected == nullptr) return nullptr;
  const auto picked = std::ranges::find(selected->builds, pickedKey_, &Build::key);
  return picked != selected->builds.end() ? *picked : selected->chosen;
}

void Browser::select(int index) {
  index_ = std::clamp(index, 0, std::max(0, static_cast<int>(games_.size()) - 1));
  if (games_.empty()) return;
  selectedKey_ = game()->chosen->key;
  if (std::ranges::count(game()->builds, pickedKey_, &Build::key) > 0) return;
  const Build* named = buildNamedBy(query_, *game());
  pickedKey_ = named != nullptr ? named->key : "";
}

void Browser::reveal(const std::string& key) {
  shelf_ = Shelf::all;
  query_.clear();
  selectedKey_ = key;
  search();
}

void Browser::setQuery(std::string query) {
  query_ = std::move(query);
  if (!query_.empty()) {
    selectedKey_.clear();
    pickedKey_.clear();
    index_ = 0;
  }
  search();
}

// If the selected game has gone, the one that has taken its place is selected.
void Browser::search() {
  edition_ = library_.edition();
  games_ = library_.catalogue().find(shelf_, query_);
  const auto kept = std::ranges::find(games_, library_.catalogue().gameWith(selectedKey_));
  select(kept == games_.end() ? index_ : static_cast<int>(kept - games_.begin()));
}

}  // namespace candybar::library
