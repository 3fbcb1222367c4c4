#include "gui/layout.h"

#include <numeric>

#include "game/sprite.h"

namespace candybar::window {
namespace {

struct PanelSizes {
  PanelSizes(const Contents& contents, float unit) {
    const auto pixels = [&](int units) {
      return static_cast<int>(static_cast<float>(units) * unit);
    };
    if (contents.keypad) keypad = {pixels(keypadSize.width), pixels(keypadSize.height)};
    if (contents.inspector) inspector = {pixels(380), pixels(560)};
  }

  Size keypad;
  Size inspector;  // It takes the window's whole height, but should have this much.
};

Scale fraction(int up, int down) {
  const int common = std::gcd(up, down);
  return {up / common, down / common};
}

Size turnedScreen(const Contents& contents) {
  return turnBy(contents.quarterTurns).apply(contents.screen);
}

Scale largestScale(const Contents& contents, Size room, Scaling scaling) {
  const Size screen = turnedScreen(contents);
  const Scale exact = std::min(fraction(std::max(room.width, 1), screen.width),
                               fraction(std::max(room.height, 1), screen.height));
  return exact.reduces() || scaling == Scaling::fit ? exact : Scale{.up = exact.up / exact.down};
}

}  // namespace

Scale Scale::dividedBy(int divisor) const {
  return fraction(up, down * divisor);
}

Transform turnBy(int quarterTurns) {
  constexpr int numbers[] = {Sprite::TRANS_NONE, Sprite::TRANS_ROT90, Sprite::TRANS_ROT180,
                             Sprite::TRANS_ROT270};
  return Transform(numbers[quarterTurns]);
}

Point Layout::toPhone(Point point) const {
  const auto along = [&](int offset, int length) {
    return std::max(std::min(offset, length - 1), 0) * scale.down / scale.up;
  };
  const Point seen{along(point.x - screen.x, screen.width),
                   along(point.y - screen.y, screen.height)};
  return turnBy((4 - contents.quarterTurns) % 4).apply(seen, turnedScreen(contents));
}

Rect Layout::toWindow(const Rect& onPhone) const {
  const Rect seen = turnBy(contents.quarterTurns).apply(onPhone, contents.screen);
  return Rect::at(screen.origin() + Point{scale.apply(seen.x), scale.apply(seen.y)},
                  scale.apply(seen.size()));
}

Layout arrange(const Contents& contents, Size window, float unit, Scaling scaling) {
  const PanelSizes panels(contents, unit);
  const Size keypad = panels.keypad;
  const int inspectorWidth = std::min(panels.inspector.width, window.width * 2 / 3);
  const Size room{window.width - inspectorWidth, window.height};

  const Scale above = largestScale(contents, {room.width, room.height - keypad.height}, scaling);
  const Scale beside = largestScale(contents, {room.width - keypad.width, room.height}, scaling);
  const bool stacked = !(above < beside);

  Layout layout{.scale = stacked ? above : beside, .contents = contents};
  const Size screen = layout.scale.apply(turnedScreen(contents));
  const Point spare{room.width - screen.width - (stacked ? 0 : keypad.width),
                    room.height - screen.height - (stacked ? keypad.height : 0)};
  const Point corner{std::max(spare.x / 2, 0), std::max(spare.y / 2, 0)};
  layout.screen = Rect::at(corner, screen);
  layout.keypad =
      Rect::at(stacked ? Point{(room.width - keypad.width) / 2, corner.y + screen.height}
                       : Point{corner.x + screen.width, (room.height - keypad.height) / 2},
               keypad);
  layout.inspector = {room.width, 0, inspectorWidth, window.height};
  return layout;
}

Size naturalSize(const Contents& contents, int scale, Size room, float unit) {
  const PanelSizes panels(contents, unit);
  const Size keypad = panels.keypad;
  const auto largestIn = [&](Size area) {
    return largestScale(contents, {area.width - panels.inspector.width - keypad.width, area.height},
                        Scaling::whole);
  };
  const int titleBar = static_cast<int>(48 * unit);
  const Size comfortable{room.width * 9 / 10,
                         std::min(room.height * 9 / 10, static_cast<int>(1000 * unit))};
  // A margin is not worth the blur of reducing.
  const Scale wanted = scale > 0 ? Scale{.up = scale} : std::max(largestIn(comfortable), Scale());
  const Size screen = std::min(wanted, largestIn({room.width, room.height - titleBar}))
                          .apply(turnedScreen(contents));

  Size size{std::max(screen.width, keypad.width), screen.height + keypad.height};
  if (size.height > comfortable.height) {
    size = {screen.width + keypad.width, std::max(screen.height, keypad.height)};
  }
  return {size.width + panels.inspector.width, std::max(size.height, panels.inspector.height)};
}

}  // namespace candybar::window
