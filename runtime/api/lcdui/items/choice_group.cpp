#include "lcdui/items/choice_group.h"

#include "base/fields.h"
#include "lcdui/display.h"
#include "lcdui/parts/smooth.h"
#include "lcdui/theme.h"

namespace candybar {

Ref<ChoiceGroup> ChoiceGroup::create(Display& display, std::optional<TextView> label, int type) {
  return new ChoiceGroup(display, label, type);
}

ChoiceGroup::ChoiceGroup(Display& display, std::optional<TextView> label, int type)
    : Item(display, info, label), Choice(display.graphics(), type, POPUP) {}

bool ChoiceGroup::onTraverse(const Traversal& traversal) {
  const GameAction direction = traversal.direction;
  if (size() == 0) return false;
  if (traversal.entering) {
    if (type() != POPUP && isVertical(direction)) {
      moveHighlight(direction == GameAction::up ? size() - 1 : 0);
    }
    return true;
  }
  if (isFolded()) return false;
  if (!isVertical(direction)) {
    setUnfolded(false);
    return type() == POPUP;
  }
  const int next = highlight() + signOf(direction);
  const bool inside = next >= 0 && next < size();
  if (!inside && type() != POPUP) return false;
  moveHighlight((next + size()) % size());
  return true;
}

Rect ChoiceGroup::focusArea() {
  if (isFolded()) return Item::focusArea();
  contentHeight(contentSize().width);
  const Rect row = rowArea(highlight());
  return Rect::at(row.origin(), grown(row.size(), rowsOrigin()));
}

bool ChoiceGroup::onFire() {
  if (size() == 0) return Item::onFire();
  if (isFolded()) {
    moveHighlight(getSelectedIndex());
    setUnfolded(true);
    return true;
  }
  setUnfolded(false);
  if (pickHighlighted()) {
    stateChanged();
  } else if (type() != POPUP) {
    runDefaultCommand();
  }
  return true;
}

void ChoiceGroup::onTap(Point point) {
  if (!isFolded() && size() > 0) {
    if (point.y < 0) return setUnfolded(false);
    contentHeight(contentSize().width);
    moveHighlight(rowAt(point.y - rowsOrigin().y));
  }
  onFire();
}

void ChoiceGroup::listFields(Fields& fields) {
  Item::listFields(fields);
  fields.record("choice", [&] { Choice::listFields(fields); });
  fields("unfolded", unfolded_);
}

void ChoiceGroup::choiceChanged(Change change) {
  change == Change::size ? sizesChanged() : lookChanged();
}

int ChoiceGroup::contentHeight(int width) {
  if (isFolded()) return minimumContent().height;
  const Point frame = rowsOrigin();
  return measureRows(width - 2 * frame.x) + 2 * frame.y;
}

void ChoiceGroup::drawContent(Graphics& g) {
  if (type() == POPUP) look().drawField(g, Rect::of(contentSize()), hasFocus());
  if (isFolded()) return drawFolded(g);
  contentHeight(contentSize().width);
  g.translate(rowsOrigin());
  drawRows(g, hasFocus());
}

void ChoiceGroup::setUnfolded(bool unfolded) {
  if (unfolded != std::exchange(unfolded_, unfolded)) sizesChanged();
}

Point ChoiceGroup::rowsOrigin() const {
  const int frame = type() == POPUP ? 2 * look().hairline : 0;
  return {frame, frame};
}

void ChoiceGroup::drawFolded(Graphics& g) const {
  const Look metrics = look();
  const Rect room = shrunk(Rect::of(contentSize()), metrics.inset());
  const int textWidth = room.width - metrics.line;
  g.setColor(hasFocus() ? theme::highlight : theme::faintText);
  drawStroke(g, {room.x + textWidth, room.y, metrics.line, metrics.line}, 12,
             {{25, 40}, {50, 65}, {75, 40}});
  g.setColor(theme::text);
  if (size() > 0) drawSummary(g, getSelectedIndex(), {room.x, room.y, textWidth, room.height});
}

}  // namespace candybar
