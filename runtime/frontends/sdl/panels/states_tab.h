#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gui/widgets.h"
#include "player/states/save_states.h"

namespace candybar::window {

// The menu's list of slots, each with its picture and date.
class StatesTab {
public:
  using Command = std::function<void(SaveStates&)>;

  // The window must outlive this. `post` has a command carried out on the phone's thread.
  StatesTab(const HostWindow& window, std::function<void(Command)> post)
      : window_(window), post_(std::move(post)) {}

  // `states` is null while the phone runs. Says whether a state is to be loaded.
  bool describe(const Page& page, SaveStates* states);

private:
  struct Row {
    SlotView view;
    SdlPointer<SDL_Texture> picture;
    ImVec2 pictureSize;
  };

  void read(const Page& page, SaveStates& states);
  bool describeRows(const Page& page, bool automatic);
  bool describeRow(const Page& page, const Row& row);

  const HostWindow& window_;
  std::function<void(Command)> post_;
  std::vector<Row> rows_;
  int slotChanges_ = -1;  // When the rows were read.
  std::string note_;
};

}  // namespace candybar::window
