// Where the parts of the window go. All is in pixels, of which a unit is one on a usual monitor.
#pragma once

#include "base/geometry.h"
#include "graphics/transform.h"
#include "launch/user_settings.h"

namespace candybar::window {

constexpr Size keypadSize{260, 344};     // In units.
constexpr Size leastMenuSize{320, 320};  // The same.

// A fraction in its lowest terms.
struct Scale {
  int up = 1;
  int down = 1;

  bool operator==(const Scale&) const = default;
  bool operator<(const Scale& other) const { return up * other.down < other.up * down; }
  bool reduces() const { return up < down; }
  int apply(int length) const { return length * up / down; }
  Size apply(Size size) const { return {apply(size.width), apply(size.height)}; }
  Scale dividedBy(int divisor) const;
};

// The Sprite transform that turns a picture clockwise, by 0 to 3 quarters.
Transform turnBy(int quarterTurns);

// What the window holds.
struct Contents {
  Size screen;  // The phone's.
  bool keypad = false;
  bool inspector = false;
  int quarterTurns = 0;  // Of the screen, clockwise.

  bool operator==(const Contents&) const = default;
};

struct Layout {
  Scale scale;
  Rect screen;
  Rect keypad;     // Empty if there is none.
  Rect inspector;  // The same.
  Contents contents;

  // The phone's pixel at a point of the window, or the nearest.
  Point toPhone(Point point) const;
  Rect toWindow(const Rect& onPhone) const;
};

// Makes the phone's screen as large as fits.
Layout arrange(const Contents& contents, Size window, float unit, Scaling scaling = Scaling::whole);

// The window that shows the screen `scale` times as large, or as near to that as fits in `room`.
// With 0, it is as large as looks well there.
Size naturalSize(const Contents& contents, int scale, Size room, float unit);

}  // namespace candybar::window
