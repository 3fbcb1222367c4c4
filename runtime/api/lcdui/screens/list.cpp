#include "lcdui/screens/list.h"

#include "base/fields.h"
#include "lcdui/display.h"
#include "lcdui/soft_keys.h"

namespace candybar {

Ref<List> List::create(Display& display, std::optional<TextView> title, int type) {
  return new List(display, title, type);
}

List::List(Display& display, std::optional<TextView> title, int type)
    : Screen(display, info, title),
      Choice(display.graphics(), type, IMPLICIT),
      selectCommand_(type == IMPLICIT ? selectCommand(display) : nullptr) {}

Ref<Command> List::selectCommand(Display& display) {
  return display.constant(Display::Constant::selectCommand, [&] {
    return Command::createBuiltIn(display.heap(), u"Select", Command::SCREEN);
  });
}

void List::setSelectCommand(Command* command) {
  if (type() != IMPLICIT) return;
  if (command != nullptr && command != selectCommand(display())) addCommand(command);
  selectCommand_ = command;
  repaint();
}

void List::removeCommand(const Command* command) {
  if (command == selectCommand_) setSelectCommand(nullptr);
  Screen::removeCommand(command);
}

// SELECT_COMMAND is offered only if the MIDlet's own commands leave the left soft key free.
std::vector<Ref<Command>> List::offeredCommands() const {
  std::vector<Ref<Command>> offered = Screen::offeredCommands();
  if (size() == 0) {
    std::erase(offered, selectCommand_);
  } else if (selectCommand_ == selectCommand(display()) && SoftKeys(offered).left.empty()) {
    offered.push_back(selectCommand_);
  }
  return offered;
}

void List::listFields(Fields& fields) {
  Screen::listFields(fields);
  fields.record("choice", [&] { Choice::listFields(fields); });
  fields("selectCommand", selectCommand_);
}

void List::choiceChanged(Change change) {
  change == Change::highlight ? followFocus() : repaint();
}

void List::handleKey(KeyStroke stroke, Key key) {
  const GameAction action = actionOf(key);
  if (stroke == KeyStroke::released || size() == 0) return;
  if (action == GameAction::fire && stroke == KeyStroke::pressed) return pick();
  const Rect row = rowArea(highlight());
  if (!isDirection(action) || (row.height > view().height && scrollWithin(row, action))) return;
  if (!isVertical(action)) return moveHighlight(rowAt(row.y + signOf(action) * view().height));
  // A held key stops at the end of the list, but a new press wraps around.
  const int next = highlight() + signOf(action);
  moveHighlight(stroke == KeyStroke::pressed ? (next + size()) % size()
                                             : std::clamp(next, 0, size() - 1));
}

void List::tap(Point point) {
  const int index = rowAt(point.y);
  if (!rowArea(index).contains(Point{0, point.y})) return;
  moveHighlight(index);
  pick();
}

void List::pick() {
  pickHighlighted();
  followFocus();
  display().expectLastCallback();
  if (const Ref<Command> command = selectCommand_) runCommand(*command);
}

}  // namespace candybar
