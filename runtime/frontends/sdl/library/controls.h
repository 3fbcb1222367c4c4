#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "sdl/library/commands.h"
#include "sdl/library/painting.h"

namespace candybar::window {

using Action = std::function<void()>;

struct Button {
  enum class Look { plain, primary, quiet, current, danger };

  std::string label;
  Action action;
  Sign sign = Sign::none;
  Look look = Look::plain;
  float width = 0;            // Zero fits the label.
  const char* tip = nullptr;  // Also its name, if it has no label.
  unsigned signColor = palette::text;
};

// The controls of the latest frame, and the one that keys and gamepads act on.
//
// ImGui's own navigation would not do: it reads one gamepad, only while it draws, and knows nothing
// of the games that are out of view. Actions wait until the frame is over, since they change what
// it shows.
class Controls {
public:
  // The name of the control that has the focus when no other does: the games, or a dialog's list.
  static constexpr const char* home = "home";

  void beginFrame() { controls_.clear(); }

  // Takes the next place in ImGui's layout.
  void add(const Button& button);

  // For one that repeats another, so that keys need not pass through it.
  void addForMouse(const Button& button) {
    add(button);
    controls_.pop_back();
  }

  // As `add`, for a control that the caller draws. Returns where, and whether the mouse is over it.
  std::pair<Area, bool> addCustom(const std::string& name, ImVec2 size, Action action);

  void addHome(const Area& area) { controls_.push_back({home, area}); }

  bool isAtHome() const { return focus_ == home; }
  void focus(std::string name);

  // Takes the four directions, `next`, `previous` and `accept`, and says whether it was one.
  bool perform(Command command);

  void later(Action action) { due_.push_back(std::move(action)); }
  std::vector<Action> takeDue() { return std::exchange(due_, {}); }
  bool hasDue() const { return !due_.empty(); }

  static float buttonHeight() { return wholeEms(2.2F); }
  static float widthFor(const Button& button);

private:
  struct Control {
    std::string name;
    Area area;
    Action action;
  };

  void moveTowards(const Control& from, Command direction);

  std::vector<Control> controls_;
  std::string focus_ = home;
  bool focusHasMoved_ = false;
  std::vector<Action> due_;
};

}  // namespace candybar::window
