#pragma once

#include <map>
#include <memory>
#include <tuple>

#include "gui/host_window.h"
#include "gui/widgets.h"
#include "player/library/library.h"

namespace candybar::window {

// Draws covers and icons. Each is scaled once to the very pixels that it takes, so it is sharp and
// costs only a copy.
class Artwork {
public:
  using Pictures = std::shared_ptr<const library::Pictures>;

  enum class Form {
    icon,
    tile,   // The cover, cut to fill the area. Until there is one, the icon stands for it.
    whole,  // The same, with nothing cut off.
  };

  explicit Artwork(const HostWindow& window) : window_(window) {}

  // `pictures` may be null. `ground` is the colour around the area's round corners.
  void draw(const Pictures& pictures, Form form, const Area& area, unsigned ground);

  // Drops what the latest frame did not draw.
  void beginFrame();

private:
  struct Texture {
    Pictures source;  // Held, so that no other pictures get its address.
    SdlPointer<SDL_Texture> texture;
    bool wasDrawn = true;
  };

  const HostWindow& window_;
  std::map<std::tuple<const library::Pictures*, Form, int, int>, Texture> textures_;
};

}  // namespace candybar::window
