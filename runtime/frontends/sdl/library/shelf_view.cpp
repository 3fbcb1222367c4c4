#include "sdl/library/shelf_view.h"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/phrases.h"
#include "sdl/library/dialogs.h"

namespace candybar::window {
namespace {

using library::Game;

void drawCornerBadge(ImVec2 topRight, const std::string& text) {
  const ImVec2 size{std::ceil(widthOf(text)) + wholeEms(0.8F), wholeEms(1.4F)};
  const Area pill = areaAt({topRight.x - size.x, topRight.y}, size);
  fillRounded(pill, guiColor(palette::backdrop, 215));
  drawLine({pill.min.x + ems(0.4F), pill.min.y + ems(0.2F)}, size.x, text);
}

// The shelves that are sorted by play say by what.
std::string captionOf(const Game& game, library::Shelf shelf) {
  if (shelf == library::Shelf::recent) {
    return library::describeAge(game.played.lastPlayed, library::secondsSince1970());
  }
  return shelf == library::Shelf::mostPlayed ? library::describeTimePlayed(game.played.seconds)
                                             : game.chosen->vendor;
}

}  // namespace

void ShelfView::describe(const Area& area, bool isCovered) {
  const int count = static_cast<int>(context_.browser.games().size());
  const int selected = context_.browser.index();
  const Cells oldCells = std::exchange(cells_, cellsFor(area));
  const int rows = (count + cells_.columns - 1) / cells_.columns;
  ImGui::SetNextWindowContentSize({0, static_cast<float>(rows) * cells_.size.y + cells_.margin});
  const bool hasMoved = std::exchange(followedIndex_, selected) != selected;
  const bool isOtherList = std::exchange(followedCount_, count) != count;
  if (oldCells != cells_ || hasMoved || isOtherList) scrollToSelection(area.size().y);

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  const Pane pane("games", area, palette::backdrop, isCovered, 0);
  ImGui::PopStyleVar();
  context_.controls.addHome(area);
  if (count == 0) describeEmpty(area);
  scroll_ = std::floor(ImGui::GetScrollY());
  const auto rowAt = [&](float y) { return static_cast<int>(y / cells_.size.y); };
  const int first = rowAt(scroll_) * cells_.columns;
  const int end = std::min(count, (rowAt(scroll_ + area.size().y) + 1) * cells_.columns);
  for (int index = first; index < end; ++index) {
    const auto [row, column] = std::div(index, cells_.columns);
    describeCell(index, {area.min.x + cells_.margin + static_cast<float>(column) * cells_.size.x,
                         area.min.y + static_cast<float>(row) * cells_.size.y - scroll_});
  }
  const bool isNewUser = context_.library.catalogue().installed().empty() &&
                         context_.browser.shelf() == library::Shelf::all &&
                         context_.browser.query().empty();
  if (isNewUser) {
    describeInvitation(area, area.min.y + static_cast<float>(rows) * cells_.size.y - scroll_);
  }
  askForPictures(first, end);
}

bool ShelfView::perform(Command command) {
  library::Browser& browser = context_.browser;
  const int index = browser.index();
  const int count = static_cast<int>(browser.games().size());
  const int columns = cells_.columns;
  const bool isInLastRow = index / columns == (count - 1) / columns;
  const bool isList = context_.library.history().showsList;
  if (count == 0 || (command == Command::up && index < columns)) return false;
  if (isList && (command == Command::left || command == Command::right)) return false;
  switch (command) {
    case Command::up: browser.select(index - columns); break;
    case Command::down: browser.select(isInLastRow ? index : index + columns); break;
    case Command::left: browser.select(index - 1); break;
    case Command::right: browser.select(index + 1); break;
    case Command::pageUp: browser.select(index - columns * cells_.rowsInView); break;
    case Command::pageDown: browser.select(index + columns * cells_.rowsInView); break;
    case Command::first: browser.select(0); break;
    case Command::last: browser.select(count - 1); break;
    default: return false;
  }
  followedIndex_ = -1;
  return true;
}

ShelfView::Cells ShelfView::cellsFor(const Area& area) const {
  Cells cells{.margin = wholeEms(0.6F)};
  const float room = std::max(1.0F, area.size().x - cells.margin - ImGui::GetStyle().ScrollbarSize);
  if (context_.library.history().showsList) {
    cells.size = {std::floor(room), wholeEms(2.8F)};
  } else {
    cells.columns = std::max(1, static_cast<int>(room / ems(10)));
    const float width = std::floor(room / static_cast<float>(cells.columns));
    cells.size = {width, std::floor(width * 1.08F) + wholeEms(2.9F)};
  }
  cells.rowsInView = std::max(1, static_cast<int>(area.size().y / cells.size.y));
  return cells;
}

void ShelfView::scrollToSelection(float height) const {
  const int row = followedIndex_ / cells_.columns;
  const float top = static_cast<float>(row) * cells_.size.y;
  const float scroll = std::min(top, std::max(scroll_, top + cells_.size.y - height));
  ImGui::SetNextWindowScroll({0, scroll});
}

void ShelfView::describeCell(int index, ImVec2 corner) {
  ImGui::SetCursorScreenPos(corner);
  ImGui::PushID(index);
  ImGui::InvisibleButton("game", cells_.size);
  ImGui::PopID();
  const bool isHovered = ImGui::IsItemHovered();
  const bool isSelected = index == context_.browser.index();
  if (ImGui::IsItemClicked()) {
    const bool plays = isSelected && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    // The view stays, or the second click of a double one would hit another game.
    context_.controls.later([this, index, plays] {
      context_.browser.select(followedIndex_ = index);
      context_.controls.focus(Controls::home);
      if (plays) context_.play(true);
    });
  }
  const Game& game = *context_.browser.games()[index];
  const Area cell = areaAt(corner, cells_.size);
  context_.library.history().showsList ? drawRow(game, cell, isSelected, isHovered)
                                       : drawTile(game, cell, isSelected, isHovered);
}

void ShelfView::drawTile(const Game& game, const Area& cell, bool isSelected, bool isHovered) {
  const float gap = wholeEms(0.5F);
  Area cover = grown(cell, -gap);
  cover.max.y -= wholeEms(2.7F);
  const Artwork::Pictures pictures = context_.library.picturesOf(game.chosen->key);
  context_.artwork.draw(pictures, Artwork::Form::tile, cover, palette::backdrop);
  if (isSelected || isHovered) {
    const unsigned selection = context_.controls.isAtHome() ? palette::accent : palette::faint;
    for (const float margin : {0.2F, 0.27F}) {
      outline(grown(cover, wholeEms(margin)), isSelected ? selection : palette::hovered);
    }
  }
  const float inset = wholeEms(0.35F);
  if (game.builds.size() > 1) {
    drawCornerBadge({cover.max.x - inset, cover.max.y - inset - wholeEms(1.4F)},
                    fmt::format("×{}", game.builds.size()));
  }
  if (game.played.isFavourite) {
    const ImVec2 centre{cover.max.x - wholeEms(1.1F), cover.min.y + wholeEms(1.1F)};
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, ems(0.8F),
                                                guiColor(palette::backdrop, 215));
    drawSign(Sign::star, centre, palette::warning);
  }
  const float top = cover.max.y + wholeEms(0.55F);
  const float room = cover.size().x;
  drawLine({cover.min.x, top}, room, context_.shown(game.chosen->name), palette::text,
           Gui::Face::bold);
  drawLine({cover.min.x, top + ems(1.15F)}, room,
           context_.shown(captionOf(game, context_.browser.shelf())), palette::faint);
}

void ShelfView::drawRow(const Game& game, const Area& cell, bool isSelected, bool isHovered) {
  const Area row = grown(cell, -wholeEms(0.1F));
  if (isSelected || isHovered) {
    fillRounded(row, guiColor(isSelected ? palette::control : palette::panel));
  }
  if (isSelected && context_.controls.isAtHome()) outline(row, palette::accent);
  const float side = wholeEms(2.14F);
  const float middle = row.at(0, 0.5F).y;
  context_.artwork.draw(
      context_.library.picturesOf(game.chosen->key), Artwork::Form::icon,
      areaAt({row.min.x + wholeEms(0.5F), std::floor(middle - side / 2)}, {side, side}),
      palette::backdrop);
  const Area text{{row.min.x + ems(3.4F), middle - ems(0.5F)}, {row.max.x - ems(2), middle}};
  const auto column = [&](float from, float to, const std::string& words, bool isTitle = false) {
    drawLine(text.at(from, 0), text.size().x * (to - from) - ems(0.8F), context_.shown(words),
             isTitle ? palette::text : palette::faint,
             isTitle ? Gui::Face::bold : Gui::Face::regular);
  };
  column(0, 0.42F, game.chosen->name, true);
  column(0.42F, 0.72F, captionOf(game, context_.browser.shelf()));
  if (game.builds.size() > 1) column(0.72F, 0.86F, counted(std::ssize(game.builds), "build"));
  if (game.played.lastPlayed > 0) {
    column(0.86F, 1.02F, library::describeTimePlayed(game.played.seconds));
  }
  if (game.played.isFavourite) {
    drawSign(Sign::star, {row.max.x - ems(1.2F), middle}, palette::warning);
  }
}

void ShelfView::describeEmpty(const Area& area) const {
  const library::Browser& browser = context_.browser;
  std::pair<std::string, std::string> words{"Nothing played yet",
                                            "Games that you play show up here."};
  if (!browser.query().empty()) {
    words = {"No game matches", "Titles, vendors and file names are searched."};
  } else if (browser.shelf() == library::Shelf::favourites) {
    words = {"No favourites yet", "Mark a game with the star beside Play."};
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 middle = area.at(0.5F, 0.4F);
  drawCentredText(list, middle, words.first, Gui::Face::heading, guiColor(palette::text));
  drawCentredText(list, {middle.x, middle.y + ems(2)}, words.second, Gui::Face::regular,
                  guiColor(palette::faint));
}

void ShelfView::describeInvitation(const Area& area, float top) {
  const float margin = wholeEms(1.1F);
  const Area box{{area.min.x + margin, top + margin}, {area.max.x - margin, area.max.y - margin}};
  if (box.size().y < ems(9)) return;
  outline(box, palette::control);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 middle = box.at(0.5F, 0.5F);
  drawCentredText(list, {middle.x, middle.y - ems(2.6F)}, "Bring your own games",
                  Gui::Face::heading, guiColor(palette::text));
  drawCentredText(list, {middle.x, middle.y - ems(0.7F)},
                  "Drop JARs, ZIPs or a whole folder on this window.", Gui::Face::regular,
                  guiColor(palette::faint));
  const Button button{"Choose a folder", [this] { openAddDialog(context_); }, Sign::plus};
  ImGui::SetCursorScreenPos(
      {std::floor(middle.x - Controls::widthFor(button) / 2), std::floor(middle.y + ems(1))});
  context_.controls.addForMouse(button);
}

// The selected game's, those in view, and as many again, which scrolling shows next.
void ShelfView::askForPictures(int first, int end) {
  const std::vector<const Game*>& games = context_.browser.games();
  const library::Build* selected = context_.browser.build();
  std::vector<std::string> keys;
  if (selected != nullptr) keys.push_back(selected->key);
  const int last = std::min(2 * end - first, static_cast<int>(games.size()));
  for (int index = first; index < last; ++index) keys.push_back(games[index]->chosen->key);
  context_.library.want(std::move(keys), selected != nullptr ? selected->key : "");
}

}  // namespace candybar::window
