#include "lcdui/canvas.h"

#include "lcdui/display.h"

namespace candybar {

Canvas::Canvas(Display& display, const ClassInfo& classInfo)
    : Displayable(display, classInfo), RawInput(display.machine()) {}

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
  return gameActionOf(display().machine(), keyCode);
}

int Canvas::getKeyCode(int gameAction) const {
  return keyCodeOf(display().machine(), gameAction);
}

Text Canvas::getKeyName(int keyCode) const {
  return keyNameOf(display().machine(), keyCode);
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

}  // namespace candybar
