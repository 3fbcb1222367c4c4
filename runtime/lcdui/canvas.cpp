#include "lcdui/canvas.h"

#include <fmt/core.h>

#include "lcdui/display.h"

namespace candybar {

void Canvas::repaint() {
  repaintArea(Rect::of(contentArea().size()));
}

void Canvas::repaintArea(Rect area) {
  if (display().shown() == this) display().painter().invalidate(area);
  scheduler().charge(cost::poll);
}

void Canvas::serviceRepaints() {
  if (display().shown() == this) display().painter().service();
  scheduler().charge(cost::poll);
}

void Canvas::setFullScreenMode(bool fullScreen) {
  if (fullScreen != std::exchange(fullScreen_, fullScreen)) display().barsChanged(*this);
}

int Canvas::getGameAction(int keyCode) const {
  const std::optional<Key> key = keyFor(keyCode);
  return key ? static_cast<int>(actionOf(*key)) : 0;
}

int Canvas::getKeyCode(int gameAction) const {
  for (const Key key : allKeys) {
    if (gameAction != 0 && static_cast<int>(actionOf(key)) == gameAction) {
      return display().machine().settings.device->codeOf(key);
    }
  }
  throw IllegalArgumentException(fmt::format("{} is not a game action", gameAction));
}

Text Canvas::getKeyName(int keyCode) const {
  const std::optional<Key> key = keyFor(keyCode);
  return key && keyCode < 0 ? toUtf16(nameOf(*key)) : Text(1, static_cast<char16_t>(keyCode));
}

// Nothing for a valid code of no key on the keypad: a character from a full keyboard.
std::optional<Key> Canvas::keyFor(int keyCode) const {
  const Settings& settings = display().machine().settings;
  const std::optional<Key> key = settings.device->keyWithCode(keyCode);
  if (!key && (keyCode <= 0 || keyCode > 0xFFFF) && settings.strict) {
    throw IllegalArgumentException(fmt::format("{} is not a key code", keyCode));
  }
  return key;
}

void Canvas::onShow() {
  scheduler().callBack("showNotify", [&] { showNotify(); });
}

void Canvas::onHide() {
  scheduler().callBack("hideNotify", [&] { hideNotify(); });
}

void Canvas::onPaint(Graphics& g) {
  scheduler().callBack("paint", [&] { paint(g); });
}

void Canvas::onKey(KeyStroke stroke, Key key) {
  sendKey(stroke, display().machine().settings.device->codeOf(key));
}

void Canvas::onPointer(PointerStroke stroke, Point point) {
  const auto send = [&](std::string_view name, void (Canvas::*callback)(Point)) {
    scheduler().callBack(
        name, [&] { (this->*callback)(point); }, fmt::format("{} {}", point.x, point.y));
  };
  switch (stroke) {
    case PointerStroke::pressed: return send("pointerPressed", &Canvas::pointerPressed);
    case PointerStroke::dragged: return send("pointerDragged", &Canvas::pointerDragged);
    case PointerStroke::released: return send("pointerReleased", &Canvas::pointerReleased);
  }
}

// On a phone with a full keyboard, a character is its own key code.
void Canvas::onText(TextView text) {
  for (const char16_t character : text) {
    sendKey(KeyStroke::pressed, character);
    sendKey(KeyStroke::released, character);
  }
}

void Canvas::sendKey(KeyStroke stroke, int keyCode) {
  const auto send = [&](std::string_view name, void (Canvas::*callback)(int)) {
    scheduler().callBack(name, [&] { (this->*callback)(keyCode); }, std::to_string(keyCode));
  };
  switch (stroke) {
    case KeyStroke::pressed: return send("keyPressed", &Canvas::keyPressed);
    case KeyStroke::repeated: return send("keyRepeated", &Canvas::keyRepeated);
    case KeyStroke::released: return send("keyReleased", &Canvas::keyReleased);
  }
}

}  // namespace candybar
