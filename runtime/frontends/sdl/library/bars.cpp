#include "sdl/library/bars.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/phrases.h"
#include "gui/icon.h"
#include "sdl/library/dialogs.h"

namespace candybar::window {
namespace {

// In the order of library::Shelf.
constexpr std::array shelfLabels{"All", "Recent", "Favourites", "Most played"};

using Hint = std::pair<const char*, const char*>;

constexpr std::array keyHints{Hint{"Enter", "Play"},          Hint{"Tab", "Details"},
                              Hint{"Ctrl+D", "Favourite"},    Hint{"Ctrl+Tab", "Tabs"},
                              Hint{"Ctrl+L", "List or grid"}, Hint{"Esc", "Menu"}};
constexpr std::array padHints{Hint{"A", "Play"},        Hint{"X", "Details"},
                              Hint{"Y", "Favourite"},   Hint{"L1 R1", "Tabs"},
                              Hint{"Select", "Search"}, Hint{"Start", "Menu"}};

// Puts the next control at this distance from the left, in the middle of the strip's height.
void placeAt(const Area& strip, float x) {
  ImGui::SetCursorScreenPos(
      {std::floor(x), std::floor(strip.at(0, 0.5F).y - Controls::buttonHeight() / 2)});
}

// Returns where the first begins.
float describeAtRightEnd(Controls& controls, const Area& strip,
                         const std::vector<Button>& buttons) {
  const float gap = wholeEms(0.5F);
  float left = strip.max.x - wholeEms(1) + gap;
  for (const Button& button : buttons) left -= Controls::widthFor(button) + gap;
  for (float x = left; const Button& button : buttons) {
    placeAt(strip, x);
    controls.add(button);
    x += Controls::widthFor(button) + gap;
  }
  return left;
}

// Whatever is typed goes here, so it needs no focus. Its cursor does not blink, to let the window
// sleep.
void describeSearch(LibraryContext& context, const Area& strip, float left, float right) {
  const std::string query = context.shown(context.browser.query());
  const float clearWidth = query.empty() ? 0 : Controls::buttonHeight();
  placeAt(strip, left);
  const Area field =
      areaAt(ImGui::GetCursorScreenPos(), {std::floor(right - left), Controls::buttonHeight()});
  fillRounded(field, guiColor(palette::backdrop));
  context.controls.addCustom("search", {field.size().x - clearWidth, field.size().y}, [&context] {
    context.controls.focus(Controls::home);
    if (context.usesGamepad) openScreenKeyboard(context);
  });
  const ImVec2 start{field.min.x + ems(2.3F), field.at(0, 0.5F).y - ems(0.5F)};
  drawSign(Sign::search, {field.min.x + ems(1.2F), field.at(0, 0.5F).y}, palette::faint);
  const float width =
      drawLine(start, field.max.x - start.x - ems(2.2F), query.empty() ? "Type to search" : query,
               query.empty() ? palette::faint : palette::text);
  const ImVec2 cursor{std::floor(query.empty() ? start.x - 3 : start.x + width + 1),
                      std::floor(start.y)};
  ImGui::GetWindowDrawList()->AddRectFilled(cursor, {cursor.x + 2, cursor.y + wholeEms(1)},
                                            guiColor(palette::accent));
  // An input method puts its candidates there.
  SDL_Rect place{static_cast<int>(cursor.x), static_cast<int>(field.min.y), 1,
                 static_cast<int>(field.size().y)};
  if (!context.dialog) SDL_SetTextInputRect(&place);
  if (query.empty()) return;
  placeAt(strip, field.max.x - clearWidth);
  const auto clear = [&context] {
    context.browser.clearQuery();
    context.controls.focus(Controls::home);
  };
  context.controls.add(
      {.action = clear, .sign = Sign::cross, .look = Button::Look::quiet, .tip = "Clear (Esc)"});
}

void describeProgress(LibraryContext& context, const Area& strip,
                      library::ImportProgress& progress) {
  const auto stop = [&context] {
    if (library::ImportProgress* current = context.library.importProgress()) current->stop = true;
    context.controls.focus(Controls::home);
  };
  const float right = describeAtRightEnd(
      context.controls, strip, {{.label = "Stop", .action = stop, .look = Button::Look::quiet}});
  const std::size_t found = progress.found;
  const std::size_t done = progress.done;
  const float middle = std::floor(strip.at(0, 0.5F).y);
  drawLine({ems(1.1F), middle - ems(0.5F)}, ems(14),
           found == 0 ? "Looking for games…" : fmt::format("Adding {} of {}", done, found));
  const Area track{{wholeEms(14), middle - wholeEms(0.2F)},
                   {right - wholeEms(1), middle + wholeEms(0.2F)}};
  const float share =
      found == 0 ? 0 : std::min(1.0F, static_cast<float>(done) / static_cast<float>(found));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(track.min, track.max, guiColor(palette::control));
  list.AddRectFilled(track.min, track.at(share, 1), guiColor(palette::accent));
}

}  // namespace

void describeTopBar(LibraryContext& context, const Area& area, bool isCovered) {
  static const auto logo =
      std::make_shared<const library::Pictures>(library::Pictures{drawIcon(32)});
  const Pane pane("top", area, palette::panel, isCovered);
  const float side = wholeEms(2.14F);
  const float middle = area.at(0, 0.5F).y;
  context.artwork.draw(logo, Artwork::Form::icon,
                       areaAt({wholeEms(1), std::floor(middle - side / 2)}, {side, side}),
                       palette::panel);
  const float nameWidth = drawLine({ems(3.5F), middle - ems(0.7F)}, ems(10), "Candybar",
                                   palette::text, Gui::Face::heading);
  const std::vector<Button> buttons{
      {"Open a file", [&context] { openFileDialog(context); }},
      {"Add games", [&context] { openAddDialog(context); }, Sign::plus},
      {.action = [&context] { context.requests.perform(Shortcut::menu); },
       .sign = Sign::menu,
       .tip = "Settings for all games, keys and help (Esc)"}};
  const float left = ems(5) + nameWidth;
  const float right = describeAtRightEnd(context.controls, area, buttons) - ems(1);
  describeSearch(context, area, left, std::max(left + ems(5), std::min(right, left + ems(32))));
}

void describeShelfTabs(LibraryContext& context, const Area& area, bool isCovered) {
  const Pane pane("shelves", area, palette::backdrop, isCovered);
  float x = wholeEms(1.1F);
  for (std::size_t index = 0; index < shelfLabels.size(); ++index) {
    const auto shelf = static_cast<library::Shelf>(index);
    const Button tab{
        .label = shelfLabels[index],
        .action = [&context, shelf] { context.browser.showShelf(shelf); },
        .look = shelf == context.browser.shelf() ? Button::Look::current : Button::Look::quiet};
    placeAt(area, x);
    context.controls.add(tab);
    x += Controls::widthFor(tab) + wholeEms(0.3F);
  }
  const bool showsList = context.library.history().showsList;
  const auto viewButton = [&](bool isList, Sign sign, const char* tip) {
    return Button{.action = [&context, isList] { context.library.setShowsList(isList); },
                  .sign = sign,
                  .look = isList == showsList ? Button::Look::current : Button::Look::quiet,
                  .tip = tip};
  };
  const float right = describeAtRightEnd(context.controls, area,
                                         {viewButton(false, Sign::grid, "Grid (Ctrl+L)"),
                                          viewButton(true, Sign::list, "List (Ctrl+L)")});
  const std::string count = counted(std::ssize(context.browser.games()), "game");
  const float left = right - ems(1) - widthOf(count);
  if (left > x) {
    drawLine({left, area.at(0, 0.5F).y - ems(0.5F)}, right - left, count, palette::faint);
  }
}

void describeFooter(LibraryContext& context, const Area& area, bool isCovered) {
  const Pane pane("footer", area, palette::panel, isCovered);
  if (library::ImportProgress* progress = context.library.importProgress()) {
    return describeProgress(context, area, *progress);
  }
  ImVec2 at{ems(1.1F), area.at(0, 0.5F).y - ems(0.5F)};
  if (!context.status.empty()) {
    drawLine(at, area.size().x - ems(2), context.shown(context.status), palette::good);
    return;
  }
  auto hints = context.usesGamepad ? padHints : keyHints;
  if (context.wouldResume()) hints.front().second = "Resume";
  for (const auto& [key, effect] : hints) {
    if (at.x + widthOf(fmt::format("{} {}", key, effect)) > area.max.x - ems(1)) return;
    at.x += drawLine(at, ems(10), key) + ems(0.4F);
    at.x += drawLine(at, ems(10), effect, palette::faint) + ems(1.5F);
  }
}

}  // namespace candybar::window
