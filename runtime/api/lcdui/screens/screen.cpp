#include "lcdui/screens/screen.h"

#include "base/fields.h"
#include "base/limits.h"
#include "lcdui/display.h"
#include "lcdui/items/item.h"
#include "lcdui/theme.h"

namespace candybar {
namespace {

// A script can touch far off the screen.
constexpr int touchReach = 4 * limits::maxScreenSide;

}  // namespace

Screen::Screen(Display& display, const ClassInfo& classInfo, std::optional<TextView> title)
    : Displayable(display, classInfo) {
  setTitle(title);
}

// The soft keys follow the focus and the content, so the bars are drawn again too.
void Screen::repaint() const {
  if (display().shown() != this) return;
  display().painter().invalidate(display().lcd().image().bounds());
  display().painter().invalidateBars();
}

void Screen::followFocus() {
  following_ = true;
  repaint();
}

void Screen::onPaint(Graphics& g) {
  // Measuring can run out of memory, and the painter must get to finish its frame.
  display().machine().journal.guard("paint", [&] { drawScreen(g); });
}

void Screen::onKey(KeyStroke stroke, Key key) {
  update();
  if (stroke != KeyStroke::released) repaint();
  handleKey(stroke, key);
}

void Screen::onPointer(PointerStroke stroke, Point point) {
  update();
  point = {std::clamp(point.x, -touchReach, touchReach),
           std::clamp(point.y, -touchReach, touchReach)};
  if (stroke == PointerStroke::pressed) beginTouch(point);
  const int dragged = point.y - touchStart_.y;
  if (touch_ == Touch::undecided && std::abs(dragged) > look().line / 3) touch_ = Touch::scrolling;

  const Touch touch =
      stroke == PointerStroke::released ? std::exchange(touch_, Touch::none) : touch_;
  if (touch == Touch::grabbed) {
    handlePointer(stroke, toContent(point));
  } else if (touch == Touch::scrolling) {
    scrollTo(scrollAtTouch_ - dragged);
  } else if (touch == Touch::onScrollBar) {
    const int height = view().height;
    scrollTo(limitedExtent(std::int64_t{height_} * (point.y - look().gap) / height - height / 2));
  } else if (touch == Touch::undecided && stroke == PointerStroke::released) {
    repaint();
    tap(toContent(touchStart_));
  }
}

void Screen::update() {
  prepareToMeasure();
  height_ = measureContent();
  if (std::exchange(following_, false)) {
    if (const std::optional<Rect> area = focusArea()) reveal(*area);
    height_ = measureContent();
  }
  scroll_ = std::clamp(scroll_, 0, std::max(height_ - view().height, 0));
}

Look Screen::look() const {
  return Look(display().graphics());
}

Rect Screen::view() const {
  const Look metrics = look();
  const int taken = 2 * metrics.gap + (hint() ? Hint::height(metrics) : 0);
  return {0, scroll_, metrics.rowWidth, std::max(contentArea().height - taken, 1)};
}

int Screen::scrollStep() const {
  return std::clamp(view().height / 2, 1, 3 * look().line);
}

void Screen::scrollTo(int y) {
  y = limitedExtent(y);
  if (y != std::exchange(scroll_, y)) repaint();
}

void Screen::reveal(Rect area) {
  const int lowest = area.y + area.height - view().height;
  scrollTo(std::clamp(scroll_, std::min(area.y, lowest), std::max(area.y, lowest)));
}

void Screen::scrollBy(GameAction direction) {
  const int page = std::max(view().height - look().line, 1);
  scrollTo(scroll_ + signOf(direction) * (isVertical(direction) ? scrollStep() : page));
}

bool Screen::scrollWithin(Rect area, GameAction direction) {
  const Rect seen = view();
  if (!isVertical(direction) || area.y >= seen.bottom() || area.bottom() <= seen.y) return false;
  const std::int64_t hidden =
      direction == GameAction::up ? seen.y - area.y : area.bottom() - seen.bottom();
  if (hidden <= 0) return false;
  scrollTo(scroll_ + signOf(direction) * std::min(limitedExtent(hidden), scrollStep()));
  return true;
}

void Screen::runOkCommand() {
  Ref<Command> best;
  for (const Ref<Command>& command : commands()) {
    if (command->getCommandType() != Command::OK) continue;
    if (!best || command->getPriority() < best->getPriority()) best = command;
  }
  if (best) runCommand(*best);
}

Point Screen::toContent(Point point) const {
  const Look metrics = look();
  return point - Point{metrics.margin, metrics.gap - scroll_};
}

void Screen::beginTouch(Point point) {
  const Look metrics = look();
  const Rect seen = view();
  touchStart_ = point;
  scrollAtTouch_ = scroll_;
  if (hint() && point.y >= seen.height + 2 * metrics.gap) {
    touch_ = Touch::none;
  } else if (height_ > seen.height && toContent(point).x >= seen.width - metrics.gap) {
    touch_ = Touch::onScrollBar;
  } else {
    touch_ = capturePointer(toContent(point)) ? Touch::grabbed : Touch::undecided;
  }
}

void Screen::drawScreen(Graphics& g) {
  update();
  const Look metrics = look();
  const Rect seen = view();
  const Rect page{0, 0, contentArea().width, seen.height + 2 * metrics.gap};
  g.setColor(theme::background);
  g.fillRect(page);
  if (const std::optional<Hint> keys = hint()) {
    keys->draw(g, metrics, {0, page.height, page.width, Hint::height(metrics)});
  }
  {
    const SavedView saved(g);
    g.clipRect(page);
    g.translate(Point() - toContent({}));
    paintContent(g);
  }
  const int barWidth = std::max(metrics.margin / 2, 2);
  metrics.drawScrollBar(
      g, {page.width - (metrics.margin + barWidth) / 2, metrics.gap, barWidth, seen.height}, seen.y,
      seen.height, height_);
}

void Screen::listFields(Fields& fields) {
  constexpr std::array<std::string_view, 5> touches{"none", "undecided", "scrolling", "onScrollBar",
                                                    "grabbed"};
  Displayable::listFields(fields);
  fields.within("scroll", scroll_, 0, maxExtent);
  fields.within("contentHeight", height_, 0, maxStoredExtent);
  fields("followsFocus", following_);
  fields.oneOf("touch", touch_, touches);
  fields.within("touchStart", touchStart_, -touchReach, touchReach);
  fields.within("scrollAtTouch", scrollAtTouch_, 0, maxExtent);
}

void Screen::adopt(Item& item, Fields& fields) {
  fields.require(item.owner() == nullptr, "an item is in two places");
  item.setOwner(this);
}

}  // namespace candybar
