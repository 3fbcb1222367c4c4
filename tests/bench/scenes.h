// The workloads of the drawing benchmark. Those that the Java benchmark has too make the same
// calls.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string_view>

#include "graphics/graphics.h"

namespace candybar::bench {

constexpr Size screenSize{240, 320};

// What a scene is made from.
struct Studio {
  GraphicsContext& context;
  std::filesystem::path artFolder;

  Ref<Image> load(std::string_view name) const;
};

// Moves and draws one frame, counted from 0. Returns how many collisions it found.
using Player = std::function<int(Graphics& g, int frame)>;

struct Scene {
  std::string_view name;
  Player (*create)(const Studio& studio);
};

std::span<const Scene> scenes();

}  // namespace candybar::bench
