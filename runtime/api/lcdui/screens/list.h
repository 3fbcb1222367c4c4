#pragma once

#include "lcdui/parts/choice.h"
#include "lcdui/screens/screen.h"

namespace candybar {

// A screen of choices. In an IMPLICIT one, picking an element runs the select command.
class List : public Screen, public Choice {
public:
  static constexpr ClassInfo info{"List", &Screen::info};

  // Throws IllegalArgumentException unless the type is IMPLICIT, EXCLUSIVE or MULTIPLE.
  static Ref<List> create(Display& display, std::optional<TextView> title, int type);

  // List.SELECT_COMMAND of that phone.
  static Ref<Command> selectCommand(Display& display);

  // Also adds the command. After null, picking runs nothing. Only an IMPLICIT list heeds it.
  void setSelectCommand(Command* command);
  void removeCommand(const Command* command) final;

  std::vector<Ref<Command>> offeredCommands() const final;

protected:
  List(Display& display, std::optional<TextView> title, int type);
  void listFields(Fields& fields) override;

private:
  void choiceChanged(Change change) final;
  int measureContent() final { return measureRows(look().rowWidth); }
  void paintContent(Graphics& g) final { drawRows(g, true); }
  std::optional<Rect> focusArea() final { return rowArea(highlight()); }
  void handleKey(KeyStroke stroke, Key key) final;
  void tap(Point point) final;
  void pick();

  Ref<Command> selectCommand_;
};

}  // namespace candybar
