#pragma once

#include <functional>
#include <optional>

#include "graphics/png.h"
#include "gui/gui.h"
#include "gui/layout.h"
#include "launch/user_settings.h"
#include "player/frame_exchange.h"

namespace candybar::window {

// The window in which a phone is played. Its screen goes straight to the window's pixels, and
// ImGui is not even started until something needs it.
class View {
public:
  // The library has a size of its own, and no phone's screen.
  View(const Desktop& desktop, const std::string& title, const UserSettings& settings,
       bool showsLibrary);

  // Takes on the size, picture, panels and full screen of these settings.
  void follow(const UserSettings& settings, bool showsLibrary);

  // A window that is too small for the menu grows while that is open.
  void makeRoomForMenu(bool isOpen);

  void setTitle(const std::string& title) { window_.setTitle(title); }
  const HostWindow& window() const { return window_; }
  Layout layout() const;
  float density() const { return window_.density(); }

  // From the mouse's coordinates to the layout's.
  Point toPixels(int x, int y) const;

  Gui& gui();
  Gui* guiIfStarted() { return gui_ ? &*gui_ : nullptr; }

  // `describe` makes the panels and overlays, if there are any.
  void presentAll(const ScreenFrame& frame, const std::function<void()>& describe);

  // Leaves all but the phone's screen as it is.
  void presentScreen(const ScreenFrame& frame);

private:
  bool isResizable() const;
  void resize(Size size);
  void keepCentre(Size size) const;
  Size wantedSize(const Desktop& desktop) const;
  void drawScreen(const ScreenFrame& frame, const Layout& layout);

  Contents contents_;
  int scale_;
  Scaling scaling_ = Scaling::whole;
  Filter filter_ = Filter::sharp;
  Bitmap turned_;
  bool showsLibrary_;
  std::optional<Size> librarySize_;  // As the user has left it.
  bool fullScreen_ = false;
  bool resizePending_ = false;
  bool menuIsOpen_ = false;
  std::optional<Size> sizeWithoutMenu_;  // If it has grown.
  HostWindow window_;
  std::optional<Gui> gui_;
};

}  // namespace candybar::window
