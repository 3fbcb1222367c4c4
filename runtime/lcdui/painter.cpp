#include "lcdui/painter.h"

#include "lcdui/chrome.h"
#include "lcdui/display.h"
#include "lcdui/theme.h"

namespace candybar {
namespace {

// After this, serviceRepaints takes the event thread to be stuck, and paints by itself.
constexpr Time serviceLimit = std::chrono::seconds(2);

}  // namespace

Painter::Painter(Display& display)
    : display_(display),
      content_(Graphics::createForDisplay(display.machine().graphics, &display.lcd().image())),
      overlay_(Graphics::create(display.machine().graphics, &display.lcd().image())) {}

void Painter::invalidate(Rect area) {
  area = area.intersection(Rect::of(display_.shown()->contentArea().size()));
  if (area.empty()) return;
  dirty_ = dirty_.united(area);
  postPaintEvent();
}

void Painter::invalidateBars() {
  barsDirty_ = true;
  const Rect area = display_.shown()->contentArea();
  if (area != paintedArea_) dirty_ = Rect::of(area.size());
  postPaintEvent();
}

void Painter::forget() {
  dirty_ = {};
  barsDirty_ = false;
  painted_.notifyAll();
}

void Painter::clear() {
  Graphics& g = overlay();
  g.setColor(theme::background);
  g.fillRect(g.clip());
  display_.lcd().present();
}

void Painter::onPaintEvent() {
  awaitTurn();
  eventPosted_ = false;  // Until now, further requests merged into this paint.
  paint();
}

void Painter::service() {
  Scheduler& scheduler = display_.machine().scheduler;
  if (paintingThread_ == &scheduler.currentThread()) return;
  if (!display_.onEventThread()) {
    // Counting keeps a paint that asks for the next one from holding this thread for ever.
    const std::uint64_t wanted = paintCount_ + (painting() ? 1 : 0) + (pending() ? 1 : 0);
    const auto served = [&] { return paintCount_ >= wanted || (!pending() && !painting()); };
    if (scheduler.waitUntil(painted_, served, scheduler.now() + serviceLimit)) return;
  }
  awaitTurn();
  paint();
}

void Painter::flush(const Displayable& source, const Image& buffer, Rect area) {
  Machine& machine = display_.machine();
  const Size whole = source.contentArea().size();
  area = area.intersection(Rect::of(whole));
  if (area.empty()) return machine.scheduler.charge(cost::poll);

  machine.journal.tell(&Observer::flushed);
  display_.lcd().awaitTurn(area.size(), whole);
  if (display_.shown() != &source) return;
  const Rect content = source.contentArea();
  area = area.intersection(Rect::of(content.size()));
  display_.lcd().image().copyFrom(buffer, area, content.origin() + area.origin());
  finishFrame(source);
}

void Painter::awaitPaint() {
  display_.machine().scheduler.waitUntil(painted_, [this] { return !painting(); });
}

Graphics& Painter::overlay() {
  overlay_->reset(display_.lcd().image().bounds());
  return *overlay_;
}

void Painter::postPaintEvent() {
  if (!std::exchange(eventPosted_, true)) display_.events().post({UiEvent::Kind::paint});
}

void Painter::awaitTurn() {
  if (pending()) display_.lcd().awaitTurn(dirty_.size(), display_.shown()->contentArea().size());
  awaitPaint();
}

void Painter::paint() {
  if (!pending()) return;
  const Ref<Displayable> screen = display_.shown();
  paintingThread_ = &display_.machine().scheduler.currentThread();
  screen->reportSize();
  if (const Rect clip = std::exchange(dirty_, {}); !clip.empty()) {
    paintedArea_ = screen->contentArea();
    content_->reset(paintedArea_, clip);
    screen->onPaint(*content_);
  }
  paintingThread_ = nullptr;
  ++paintCount_;
  painted_.notifyAll();
  if (display_.shown() == screen) finishFrame(*screen);
}

void Painter::finishFrame(const Displayable& screen) {
  if (std::exchange(barsDirty_, false)) {
    drawBars(overlay(), display_.machine().graphics, screen);
    painted_.notifyAll();
  }
  display_.lcd().present();
}

}  // namespace candybar
