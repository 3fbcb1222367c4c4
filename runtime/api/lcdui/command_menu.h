#pragma once

#include <vector>

#include "graphics/graphics.h"
#include "lcdui/command.h"

namespace candybar {

// The list that rises from the left soft key, over a dimmed picture of the screen.
class CommandMenu {
public:
  CommandMenu(GraphicsContext& context, std::vector<Ref<Command>> commands, Image& screen);
  // To load a keyframe into.
  explicit CommandMenu(GraphicsContext& context) : context_(context) {}
  void listFields(Fields& fields);

  // Wraps around at the ends.
  void moveSelection(int rows);

  // Selects the row at a point of the screen, and says whether there is one.
  bool selectAt(Point point);

  Ref<Command> selected() const { return commands_[selected_]; }

  // `g` covers the whole screen.
  void draw(Graphics& g) const;

  // Puts back what was there, since a canvas may paint only part of itself.
  void erase(Graphics& g) const;

private:
  int count() const { return static_cast<int>(commands_.size()); }
  void layOut();
  Rect rowArea(int visibleRow) const;
  void dim(Graphics& g) const;

  GraphicsContext& context_;
  std::vector<Ref<Command>> commands_;
  Ref<Image> backdrop_;
  Ref<Font> font_;
  int rowHeight_ = 0;
  int visibleRows_ = 0;
  Rect rows_;  // Where the visible rows are.
  int selected_ = 0;
  int firstVisible_ = 0;
};

}  // namespace candybar
