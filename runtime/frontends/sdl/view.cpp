#include "sdl/view.h"

#include <algorithm>
#include <utility>

#include "gui/gui_theme.h"
#include "gui/scaler.h"

namespace candybar::window {
namespace {

constexpr Size usualLibrarySize{1160, 740};

Contents contentsOf(const UserSettings& settings) {
  return {settings.screen, settings.keypad, settings.inspector, settings.quarterTurns};
}

}  // namespace

View::View(const Desktop& desktop, const std::string& title, const UserSettings& settings,
           bool showsLibrary)
    : contents_(contentsOf(settings)),
      scale_(settings.scale),
      showsLibrary_(showsLibrary),
      window_(desktop, title, wantedSize(desktop)) {
  follow(settings, showsLibrary);
}

void View::follow(const UserSettings& settings, bool showsLibrary) {
  if (showsLibrary_ && isResizable() && !resizePending_) librarySize_ = window_.size();
  const bool switches = std::exchange(showsLibrary_, showsLibrary) != showsLibrary;
  resizePending_ |= switches;
  resizePending_ |= contents_ != contentsOf(settings) || scale_ != settings.scale;
  contents_ = contentsOf(settings);
  scale_ = settings.scale;
  scaling_ = settings.scaling;
  filter_ = settings.filter;
  if (std::exchange(fullScreen_, settings.fullScreen) != settings.fullScreen) {
    SDL_SetWindowFullscreen(window_.sdl(), fullScreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }
  if (!isResizable() || !std::exchange(resizePending_, false)) return;
  const Size size = wantedSize(window_.desktop());
  if (switches) keepCentre(size);
  resize(size);
}

void View::makeRoomForMenu(bool isOpen) {
  if (!isResizable() || std::exchange(menuIsOpen_, isOpen) == isOpen) return;
  resize(sizeWithoutMenu_.value_or(window_.size()));
}

Layout View::layout() const {
  const Point corner = toPixels(window_.size().width, window_.size().height);
  return arrange(contents_, {corner.x, corner.y},
                 window_.density() * static_cast<float>(window_.desktop().zoom()), scaling_);
}

Point View::toPixels(int x, int y) const {
  const auto scale = [&](int length) {
    return static_cast<int>(static_cast<float>(length) * window_.density());
  };
  return {scale(x), scale(y)};
}

Gui& View::gui() {
  if (!gui_) {
    gui_.emplace(window_);
    ImGui::GetIO().ConfigFlags |=
        ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad;
  }
  return *gui_;
}

void View::presentAll(const ScreenFrame& frame, const std::function<void()>& describe) {
  fillBackdrop(window_.renderer());
  SDL_RenderFlush(window_.renderer());
  drawScreen(frame, layout());
  if (describe) gui().draw(describe);
  SDL_RenderPresent(window_.renderer());
}

void View::presentScreen(const ScreenFrame& frame) {
  const Layout parts = layout();
  drawScreen(frame, parts);
  const SDL_Rect area{parts.screen.x, parts.screen.y, parts.screen.width, parts.screen.height};
  SDL_UpdateWindowSurfaceRects(window_.sdl(), &area, 1);
}

bool View::isResizable() const {
  return !fullScreen_ && (SDL_GetWindowFlags(window_.sdl()) & SDL_WINDOW_MAXIMIZED) == 0;
}

void View::resize(Size size) {
  const int unit = menuIsOpen_ ? window_.desktop().zoom() : 0;
  const Size roomy{std::max(size.width, leastMenuSize.width * unit),
                   std::max(size.height, leastMenuSize.height * unit)};
  sizeWithoutMenu_ = roomy != size ? std::optional(size) : std::nullopt;
  if (roomy != window_.size()) window_.resize(roomy);
}

// Moves the window to where it will have the same centre at that size.
void View::keepCentre(Size size) const {
  Point corner;
  SDL_GetWindowPosition(window_.sdl(), &corner.x, &corner.y);
  SDL_SetWindowPosition(window_.sdl(), corner.x + (window_.size().width - size.width) / 2,
                        corner.y + (window_.size().height - size.height) / 2);
}

Size View::wantedSize(const Desktop& desktop) const {
  if (showsLibrary_) {
    const Size room = desktop.workArea();
    return librarySize_.value_or(
        Size{std::min(usualLibrarySize.width * desktop.zoom(), room.width * 15 / 16),
             std::min(usualLibrarySize.height * desktop.zoom(), room.height * 7 / 8)});
  }
  return naturalSize(contents_, scale_, desktop.workArea(), static_cast<float>(desktop.zoom()));
}

void View::drawScreen(const ScreenFrame& frame, const Layout& layout) {
  SDL_Surface* surface = SDL_GetWindowSurface(window_.sdl());
  if (showsLibrary_ || surface == nullptr || frame.size != contents_.screen) return;
  const bool isTurned = contents_.quarterTurns != 0;
  if (isTurned) copyTurned(frame.sharpest(), contents_.quarterTurns, turned_);
  drawScaled(isTurned ? turned_ : frame.sharpest(), layout.scale, *surface, layout.screen.origin(),
             filter_, frame.sharpness);
}

}  // namespace candybar::window
