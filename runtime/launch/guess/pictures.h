#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/geometry.h"
#include "suite/archive_resources.h"

namespace candybar::guess {

struct Picture {
  std::string path;
  Size size;
};

// Those in the largest files, which are the ones that could fill a screen.
std::vector<Picture> largestPictures(const ArchiveResources& jar);

// The screen that a picture of this size was drawn to fill, if there is one.
std::optional<Size> screenFilledBy(Size picture);

// The same, but also a touch phone's that is held sideways, a wide keyboard phone's or a
// television's. Saves are told apart by screenFilledBy, which must therefore stay as it is.
std::optional<Size> screenDrawnFor(Size picture);

// A picture, such as a title or a backdrop, that gives away the screen by filling it exactly.
// Nothing if the JAR's other pictures or its size suggest another screen.
std::optional<Picture> fullScreenPicture(const ArchiveResources& jar, bool isMidp1);

}  // namespace candybar::guess
