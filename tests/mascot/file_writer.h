// Writes small MBAC, MTRA and BMP files. It shares no code with their readers.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace candybar::mascot {

using Triple = std::array<int, 3>;
using StoredMatrix = std::array<int, 12>;

constexpr StoredMatrix shiftBy(int x, int y, int z) {
  return {4096, 0, 0, x, 0, 4096, 0, y, 0, 0, 4096, z};
}

struct MbacFile {
  static constexpr int colorKey = 0x01;
  static constexpr int addBlend = 0x04;
  static constexpr int doubleSided = 0x10;
  static constexpr int lit = 0x20;
  static constexpr int reflecting = 0x40;
  static constexpr int sortedByNearest = 0x100;
  static constexpr int sortedByFarthest = 0x200;

  struct Face {
    std::vector<int> vertices;  // A quad's are a strip.
    int color = 0;              // In the palette.
    int flags = 0;
    std::vector<int> texels;  // A u and a v for each corner, if it is textured.
    int texture = 0;
    int pattern = 0;
  };

  struct Bone {
    int vertexCount;
    int parent = -1;
    StoredMatrix rest = shiftBy(0, 0, 0);
  };

  std::string bytes() const;

  std::vector<Triple> vertices;
  std::vector<Face> faces;  // In order of pattern, and then of texture.
  std::vector<Triple> normals;
  std::vector<Bone> bones;  // If there are none, one is written that has every vertex.
  std::vector<std::uint32_t> palette{0xff0000, 0x00ff00, 0x0000ff, 0xffffff};
  int version = 5;
  int vertexFormat = 2;
  int normalFormat = 2;
  int polygonFormat = 3;
  int textureCount = 1;
  int patternCount = 1;
};

struct MtraFile {
  // Each of a track's keys has a frame and its numbers.
  using Track = std::vector<std::vector<int>>;

  // A motion is its kind, and then these parts.
  static std::string motion(int kind, const std::vector<std::string>& parts = {});
  static std::string keys(const Track& track);
  static std::string words(const std::vector<int>& numbers);

  struct Action {
    int frameCount;
    std::vector<std::string> motions;
    std::vector<std::pair<int, int>> patterns;  // From which frame each shows.
  };

  std::string bytes() const;

  std::vector<Action> actions;
  int version = 5;
};

struct BmpFile {
  std::string bytes() const;

  std::vector<std::string> rows;  // From the top. Each digit is an entry of the palette.
  std::vector<std::uint32_t> palette{0x000000, 0xff0000, 0x00ff00, 0x0000ff, 0xffffff};
  int pixelBits = 8;
  int headerBytes = 40;
  bool isTopDown = false;
};

// Files that use all that their formats have. They are also the fuzzer's seeds.
MbacFile sampleModel(int version);
MtraFile sampleAnimations(int version);

}  // namespace candybar::mascot
