#pragma once

#include <set>

#include "gui/host_window.h"
#include "gui/widgets.h"
#include "player/probe.h"

namespace candybar::window {

// The inspector's view of 3D: what the last frame was drawn from, or the memory that it all takes.
// It must go before the window.
class SceneTab {
public:
  explicit SceneTab(const HostWindow& window) : window_(window) {}

  // Previews of textures may cover `spare`.
  void describe(const Page& page, const Heap& heap, const Probe& probe, const Area& spare);

private:
  struct Preview {
    const Argb* source;  // Only compared, since it may be gone.
    SdlPointer<SDL_Texture> texture;
    ImVec2 size;
  };

  void describeOutline(const Page& page, const SceneOutline& outline, const Area& spare);
  bool isFolded(const SceneOutline::Row& row) const;
  void drawPreviews(const Page& page, std::span<const SceneOutline::Picture> pictures,
                    const Area& spare);

  const HostWindow& window_;
  bool showsMemory_ = false;
  std::set<const Object*> toggled_;  // Only compared. Skeletons start folded, and groups open.
  std::vector<Preview> previews_;
};

}  // namespace candybar::window
