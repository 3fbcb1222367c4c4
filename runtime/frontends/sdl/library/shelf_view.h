#pragma once

#include "sdl/library/context.h"

namespace candybar::window {

// The games, as a grid of covers or as a list. Only those in view cost anything.
class ShelfView {
public:
  explicit ShelfView(LibraryContext& context) : context_(context) {}

  void describe(const Area& area, bool isCovered);

  // Moves the selection. Says false if the command is no move, or leads out of the games.
  bool perform(Command command);

private:
  // Where the cells lie, from the corner of the content.
  struct Cells {
    int columns = 1;
    int rowsInView = 1;
    ImVec2 size;
    float margin = 0;

    bool operator==(const Cells& other) const {
      return columns == other.columns && size.y == other.size.y;
    }
  };

  Cells cellsFor(const Area& area) const;
  void scrollToSelection(float height) const;
  void describeCell(int index, ImVec2 corner);
  void drawTile(const library::Game& game, const Area& cell, bool isSelected, bool isHovered);
  void drawRow(const library::Game& game, const Area& cell, bool isSelected, bool isHovered);
  void describeEmpty(const Area& area) const;
  void describeInvitation(const Area& area, float top);
  void askForPictures(int first, int end);

  LibraryContext& context_;
  Cells cells_;
  float scroll_ = 0;

  // The view follows the selection when one of these changes, and otherwise stays where it is.
  int followedIndex_ = -1;
  int followedCount_ = 0;
};

}  // namespace candybar::window
