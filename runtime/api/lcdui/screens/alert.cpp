#include "lcdui/screens/alert.h"

#include <fmt/core.h>

#include "base/fields.h"
#include "lcdui/display.h"
#include "lcdui/theme.h"

namespace candybar {

Ref<Alert> Alert::create(Display& display, std::optional<TextView> title,
                         std::optional<TextView> text, Image* image, AlertType* type) {
  return new Alert(display, title, text, image, type);
}

Alert::Alert(Display& display, std::optional<TextView> title, std::optional<TextView> text,
             Image* image, AlertType* type)
    : Screen(display, info, title),
      text_(holdText(heap(), text)),
      lines_(heap()),
      image_(image),
      type_(type) {}

Alert::~Alert() {
  if (indicator_) indicator_->setOwner(nullptr);
}

Ref<Command> Alert::dismissCommand(Display& display) {
  return display.constant(Display::Constant::dismissCommand, [&] {
    return Command::createBuiltIn(display.heap(), u"OK", Command::OK);
  });
}

void Alert::setString(std::optional<TextView> text) {
  text_ = holdText(heap(), text);
  lines_.forget();
  repaint();
}

void Alert::setImage(Image* image) {
  image_ = image;
  repaint();
}

void Alert::setType(AlertType* type) {
  type_ = type;
  repaint();
}

void Alert::setIndicator(Gauge* indicator) {
  if (indicator == indicator_) return;
  if (indicator != nullptr) {
    if (indicator->isInteractive() || indicator->owner() != nullptr ||
        !indicator->hasDefaultSettings()) {
      throw IllegalArgumentException(
          "an indicator must not be interactive or in a container, and must have no label, "
          "command, listener, layout or preferred size");
    }
    indicator->setOwner(this);
  }
  if (indicator_) indicator_->setOwner(nullptr);
  indicator_ = indicator;
  repaint();
}

void Alert::setTimeout(int milliseconds) {
  if (milliseconds <= 0 && milliseconds != FOREVER) {
    throw IllegalArgumentException(
        fmt::format("the timeout {} is neither positive nor FOREVER", milliseconds));
  }
  timeout_ = milliseconds;
  repaint();
}

int Alert::getTimeout() {
  return commands().size() > 1 || measureContent() > view().height ? FOREVER : timeout_;
}

void Alert::addCommand(Ref<Command> command) {
  if (command != dismissCommand(display())) Screen::addCommand(std::move(command));
}

void Alert::onMadeCurrent() {
  soundIsDue_ = true;
  scrollTo(0);
  if (display().shown() == this) onShow();
}

std::vector<Ref<Command>> Alert::offeredCommands() const {
  return commands().empty() ? std::vector{dismissCommand(display())} : Screen::offeredCommands();
}

void Alert::runCommand(Command& command) {
  hasCommandListener() ? Screen::runCommand(command) : display().dismiss(*this);
}

// The timeout starts again after a pause, since the user could not read the alert meanwhile.
void Alert::onShow() {
  shownAt_ = scheduler().now();
  expired_ = false;
  repaint();
  if (std::exchange(soundIsDue_, false) && type_) type_->playSound(display());
}

void Alert::onTick() {
  if (scheduler().now() < deadline()) return repaint();
  expired_ = true;
  if (display().isCurrent(*this)) runOnlyCommand();
}

void Alert::listFields(Fields& fields) {
  Screen::listFields(fields);
  fields("text", text_);
  fields("lines", lines_);
  fields("image", image_);
  fields("type", type_);
  fields("indicator", indicator_);
  fields.within("timeout", timeout_, FOREVER, INT32_MAX);
  fields("shownAt", shownAt_);
  fields("soundIsDue", soundIsDue_);
  fields("expired", expired_);
  if (fields.isLoading() && indicator_) adopt(*indicator_, fields);
}

Alert::Parts Alert::arrange() {
  const Look metrics = look();
  const Rect room = shrunk(view(), {metrics.gap, 0});
  Parts parts;
  const auto stack = [&](Size size) {
    const int space = parts.height > 0 && size.height > 0 ? 2 * metrics.gap : 0;
    const Rect area{room.x + (room.width - size.width) / 2, parts.height + space, size.width,
                    size.height};
    parts.height = limitedExtent(area.bottom());
    return area;
  };

  const TextView text = textOrEmpty(text_);
  const int textHeight =
      text.empty() ? 0 : lines_.wrap(metrics.font, text, room.width).size().height;
  const int indicatorHeight = indicator_ ? indicator_->heightFor(room.width) : 0;
  // To avoid scrolling, the icon is made smaller, or left out.
  const int spare = room.height - textHeight - indicatorHeight - 4 * metrics.gap;
  const int icon = type_ && spare >= metrics.line ? std::min(spare, 3 * metrics.line) : 0;

  parts.picture = stack(image_.snapshot() != nullptr ? image_.size() : Size{icon, icon});
  parts.text = stack({room.width, textHeight});
  parts.indicator = stack({room.width, indicatorHeight});
  return parts;
}

Time Alert::deadline() {
  const int timeout = getTimeout();
  return timeout == FOREVER || expired_ ? never : shownAt_ + Milliseconds(timeout);
}

void Alert::runOnlyCommand() {
  const std::vector<Ref<Command>> offered = offeredCommands();
  offered.size() == 1 ? runCommand(*offered.front()) : runOkCommand();
}

void Alert::paintContent(Graphics& g) {
  const Parts parts = arrange();
  const int spare = view().height - parts.height;
  g.translate({0, std::max(spare, 0) * 2 / 5});
  if (image_.snapshot() != nullptr) {
    g.drawImage(*image_.snapshot(), parts.picture.origin(), 0);
  } else if (!parts.picture.empty()) {
    type_->drawIcon(g, parts.picture);
  }
  if (!parts.text.empty()) {
    constexpr int mostCentredLines = 5;
    g.setColor(theme::text);
    lines_.draw(g, parts.text,
                lines_.count() <= mostCentredLines ? Graphics::HCENTER : Graphics::LEFT);
  }
  if (indicator_) indicator_->draw(g, parts.indicator);
  display().tickAt(deadline());
}

void Alert::handleKey(KeyStroke stroke, Key key) {
  const GameAction action = actionOf(key);
  if (action == GameAction::fire && stroke == KeyStroke::pressed) runOnlyCommand();
  if (isDirection(action) && stroke != KeyStroke::released) scrollBy(action);
}

// A stray touch must not pick a command of the MIDlet's, which may be Cancel.
void Alert::tap(Point /*point*/) {
  if (commands().empty()) runOnlyCommand();
}

}  // namespace candybar
