#include "lcdui/displayable.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/fields.h"
#include "lcdui/chrome.h"
#include "lcdui/display.h"
#include "lcdui/parts/held.h"

namespace candybar {

Displayable::Displayable(Display& display, const ClassInfo& classInfo)
    : Object(display.heap(), classInfo),
      display_(display),
      commands_(heap()),
      reportedSize_(display.lcd().image().size()) {}

void Displayable::addCommand(Ref<Command> command) {
  if (std::ranges::find(commands_, command) != commands_.end()) return;
  commands_.push_back(std::move(command));
  display_.barsChanged(*this);
}

void Displayable::removeCommand(const Command* command) {
  if (std::erase(commands_, command) > 0) display_.barsChanged(*this);
}

void Displayable::setTitle(std::optional<TextView> title) {
  if (title == getTitle()) return;
  title_ = holdText(heap(), title);
  display_.barsChanged(*this);
}

void Displayable::setTicker(Ticker* ticker) {
  if (ticker == ticker_) return;
  ticker_ = ticker;
  display_.wake();
  display_.barsChanged(*this);
}

int Displayable::getHeight() const {
  if (DrawingObserver* observer = display_.graphics().observer()) observer->askedHeight(*this);
  return usableSize().height;
}

bool Displayable::isShown() const {
  scheduler().charge(cost::poll);
  return display_.shown() == this;
}

std::vector<Ref<Command>> Displayable::offeredCommands() const {
  return {commands_.begin(), commands_.end()};
}

Rect Displayable::contentArea() const {
  if (const std::optional<Size> size = fixedSize()) {
    return placeContent(display_.graphics(), *size, !isFullScreen());
  }
  Rect area = display_.lcd().image().bounds();
  const bool hasTicker = shownTicker() != nullptr;
  if (!hasTitleBar() && !hasTicker && !hasSoftKeyBar()) return area;  // And so no font is loaded.
  const int bar = barHeight(display_.graphics());
  area.y = (hasTitleBar() ? bar : 0) + (hasTicker ? bar : 0);
  area.height -= area.y + (hasSoftKeyBar() ? bar : 0);
  return area;
}

void Displayable::reportSize() {
  const Size size = usableSize();
  if (size == std::exchange(reportedSize_, size)) return;
  scheduler().callBack(
      "sizeChanged", [&] { sizeChanged(size); }, fmt::format("{}x{}", size.width, size.height));
}

void Displayable::runCommand(Command& command) {
  if (const Ref<CommandListener> listener = listener_) {
    scheduler().callBack(
        "commandAction", [&] { listener->commandAction(command, *this); },
        toUtf8(command.caption()));
  }
}

void Displayable::listFields(Fields& fields) {
  fields.notNull("commands", commands_);
  fields("commandListener", listener_);
  fields("title", title_);
  fields("ticker", ticker_);
  fields("reportedSize", reportedSize_);
  fields.unstored(display_);
}

Scheduler& Displayable::scheduler() const {
  return display_.machine().scheduler;
}

}  // namespace candybar
