// What the inspector and `info` show of 3D. It only reads, and lasts until the phone runs again.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/heap.h"
#include "graphics/pixels.h"
#include "system/observer.h"

namespace candybar {

// Calls in a row that draw the same.
struct CountedRendering {
  Rendering rendering;
  std::int64_t count = 1;
};

// What a frame's 3D was drawn from, as it is now. Triangles are counted before culling.
struct SceneOutline {
  static constexpr std::size_t mostRows = 5000;

  struct Picture {
    Size size;
    const Argb* pixels;
  };

  struct Row {
    const Object* object;  // Null for primitives with no texture.
    std::string name;
    int depth = 0;
    bool hasChildren = false;  // They follow it, one level deeper.
    bool hasSkeleton = false;
    std::int64_t triangles = 0;  // With those of its descendants that are not hidden.
    int vertices = 0;
    std::optional<std::array<float, 3>> position;  // A node's, in its parent.
    std::vector<Picture> pictures;  // Its textures, or its sprite's or background's image.
  };

  // The renderings may name objects that are gone.
  static SceneOutline of(const Heap& heap, std::span<const CountedRendering> renderings);

  std::vector<Row> rows;
  std::int64_t calls = 0;
  std::int64_t triangles = 0;
  std::size_t pictureCount = 0;
};

// The first picture's size and how many follow it, as "64×64 +1".
std::string sizesOf(std::span<const SceneOutline::Picture> pictures);

// The live objects of one class of a 3D API.
struct SceneMemory {
  std::string_view className;
  std::size_t count = 0;
  std::size_t bytes = 0;  // Of their pixels, vertices, indices or keyframes.

  // The largest first.
  static std::vector<SceneMemory> of(const Heap& heap);
};

}  // namespace candybar
