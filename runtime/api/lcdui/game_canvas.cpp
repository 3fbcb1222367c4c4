#include "lcdui/game_canvas.h"

#include "lcdui/display.h"

namespace candybar {

GameCanvas::GameCanvas(Display& display, bool suppressKeyEvents)
    : Canvas(display, info),
      buffer_(Image::create(heap(), display.lcd().image().size())),
      suppressKeyEvents_(suppressKeyEvents) {}

Ref<Graphics> GameCanvas::getGraphics() {
  return buffer_->getGraphics(display().graphics());
}

int GameCanvas::getKeyStates() {
  if (!isShown()) return 0;
  int states = std::exchange(latched_, 0);
  for (const Key key : allKeys) {
    if (down_[indexOf(key)]) states |= bitOf(actionOf(key));
  }
  return states;
}

void GameCanvas::flushGraphics() {
  flushArea(buffer_->bounds());
}

void GameCanvas::flushArea(Rect area) {
  display().painter().flush(*this, *buffer_, area);
}

void GameCanvas::paintBuffer(Graphics& g) const {
  g.drawImage(*buffer_, {}, Graphics::TOP | Graphics::LEFT);
}

void GameCanvas::onShow() {
  down_.reset();
  latched_ = 0;
  Canvas::onShow();
}

void GameCanvas::onKey(KeyStroke stroke, Key key) {
  if (!suppressKeyEvents_ || actionOf(key) == GameAction::none) Canvas::onKey(stroke, key);
}

void GameCanvas::latchKey(Key key, bool down) {
  if (actionOf(key) == GameAction::none) return;
  down_[indexOf(key)] = down;
  if (down) latched_ |= bitOf(actionOf(key));
}

void GameCanvas::listFields(Fields& fields) {
  Canvas::listFields(fields);
  fields.notNull("buffer", buffer_);
  fields.require(buffer_->size() == display().machine().settings.screen && buffer_->isMutable(),
                 "a canvas has another size than the screen");
  fields("suppressKeyEvents", suppressKeyEvents_);
  fields("down", down_);
  fields("latched", latched_);
}

}  // namespace candybar
