// A file has a header, vertices, normals, coloured polygons, textured polygons and bones. From
// version 4, the header says how each part is encoded, and 20 bytes at the end name the publisher.

#include "mascot/formats/mbac.h"

#include <algorithm>
#include <span>
#include <utility>

#include "mascot/formats/bit_reader.h"

namespace candybar::mascot {
namespace {

// Coloured polygons have no colour key, and their flags are stored without its bit.
Material materialOf(std::uint32_t flags) {
  const auto has = [&](std::uint32_t bit) { return (flags & bit) != 0; };
  Material material{.blend = static_cast<Blend>(flags >> 1 & 3),
                    .hasColorKey = has(0x01),
                    .isDoubleSided = has(0x10),
                    .isLit = has(0x20),
                    .reflects = has(0x40)};
  if (has(0x200)) material.sortBy = SortBy::farthest;
  if (has(0x100)) material.sortBy = SortBy::nearest;
  return material;
}

Material oldestMaterialOf(std::uint32_t flags) {
  return {.hasColorKey = (flags & 2) != 0, .isDoubleSided = (flags & 4) != 0};
}

std::array<std::int16_t, 3> narrowed(const Vector3D& vector) {
  return {static_cast<std::int16_t>(vector.x), static_cast<std::int16_t>(vector.y),
          static_cast<std::int16_t>(vector.z)};
}

class MbacReader {
public:
  MbacReader(Heap& heap, std::string_view bytes) : in_(bytes, "MBAC", "MB"), model_(heap) {}

  Model read() && {
    readHeader();
    readVertices();
    readNormals();
    if (!colored_.all.empty()) readColoredPolygons();
    if (!textured_.all.empty()) readTexturedPolygons();
    readBones();
    if (normalFormat_ == 0) {
      for (Model::Polygon& polygon : model_.polygons) polygon.material.isLit = false;
    }
    return std::move(model_);
  }

private:
  using Polygons = std::span<Model::Polygon>;

  // The coloured or the textured polygons. The triangles come first.
  struct Section {
    Polygons all;
    Polygons triangles;  // These two hold those that have no pattern yet.
    Polygons quads;
  };

  static Section sectionOf(Polygons polygons, int triangleCount) {
    const Polygons quads = polygons.subspan(triangleCount);
    for (Model::Polygon& quad : quads) quad.cornerCount = 4;
    return {polygons, polygons.first(triangleCount), quads};
  }

  void readHeader() {
    if (in_.version() >= 4) {
      vertexFormat_ = in_.byte();
      normalFormat_ = in_.byte();
      polygonFormat_ = in_.byte();
      const int boneFormat = in_.byte();
      in_.require(vertexFormat_ >= 1 && vertexFormat_ <= 2 && normalFormat_ <= 2 &&
                      polygonFormat_ >= 1 && polygonFormat_ <= 3 && boneFormat == 1,
                  "it has an unknown encoding");
    }
    const bool hasPatterns = polygonFormat_ == 3;
    model_.vertices.resize(in_.word());
    const int texturedTriangles = in_.word();
    const int texturedCount = texturedTriangles + in_.word();
    model_.bones.resize(in_.word());
    const int coloredTriangles = hasPatterns ? in_.word() : 0;
    const int coloredCount = hasPatterns ? coloredTriangles + in_.word() : 0;

    model_.polygons.resize(coloredCount + texturedCount);
    colored_ = sectionOf(Polygons(model_.polygons).first(coloredCount), coloredTriangles);
    textured_ = sectionOf(Polygons(model_.polygons).last(texturedCount), texturedTriangles);
    if (hasPatterns) return readPatterns();
    for (Model::Polygon& polygon : textured_.all) polygon.texture = 0;
  }

  // Polygons are stored in order of pattern and then of texture. A table has the size of each run.
  void readPatterns() {
    const int textureCount = in_.word();
    model_.patternCount = in_.word();
    colorCount_ = in_.word();
    in_.require(textureCount <= Model::mostTextures, "it has over 16 textures");
    in_.require(model_.patternCount <= Model::mostPatterns, "it has over 33 patterns");
    in_.require(colorCount_ <= mostColors, "it has over 256 colours");
    for (int pattern = 0; pattern < model_.patternCount; ++pattern) {
      readRuns(colored_, pattern, Model::Polygon::untextured);
      for (int texture = 0; texture < textureCount; ++texture) {
        readRuns(textured_, pattern, texture);
      }
    }
    for (const Section& section : {colored_, textured_}) {
      in_.require(section.triangles.empty() && section.quads.empty(), "a polygon is in no pattern");
    }
  }

  void readRuns(Section& section, int pattern, int texture) {
    for (Polygons* left : {&section.triangles, &section.quads}) {
      const std::size_t count = in_.word();
      in_.require(count <= left->size(), "its patterns have more polygons than it has");
      for (Model::Polygon& polygon : left->first(count)) {
        polygon.pattern = static_cast<std::uint8_t>(pattern);
        polygon.texture = static_cast<std::uint8_t>(texture);
      }
      *left = left->subspan(count);
    }
  }

  Vector3D readVector(int bits) {
    return {in_.signedBits(bits), in_.signedBits(bits), in_.signedBits(bits)};
  }

  // Packed vertices come in blocks of up to 64, each with its own number of bits.
  void readVertices() {
    constexpr std::array widths{8, 10, 13, 16};
    const bool isPacked = vertexFormat_ == 2;
    for (std::span left(model_.vertices); !left.empty();) {
      const std::size_t count = isPacked ? in_.bits(6) + 1 : left.size();
      const int width = isPacked ? widths[in_.bits(2)] : 16;
      in_.require(count <= left.size(), "it has more vertices than it says");
      for (Model::Vertex& vertex : left.first(count)) vertex.position = narrowed(readVector(width));
      left = left.subspan(count);
    }
    in_.alignToByte();
  }

  void readNormals() {
    if (normalFormat_ == 0) return;
    for (Model::Vertex& vertex : model_.vertices) {
      vertex.normal = narrowed(normalFormat_ == 1 ? unit(readVector(16)) : readPackedNormal());
    }
    in_.alignToByte();
  }

  // It has x and y in 64ths, and the sign of z. An x of -64 means that an axis follows instead.
  Vector3D readPackedNormal() {
    constexpr std::array<Vector3D, 6> axes{
        {{one, 0, 0}, {0, one, 0}, {0, 0, one}, {-one, 0, 0}, {0, -one, 0}, {0, 0, -one}}};
    const int x = in_.signedBits(7) * (one / 64);
    if (x == -one) {
      const std::uint32_t axis = in_.bits(3);
      in_.require(axis < axes.size(), "a normal is along no axis");
      return axes[axis];
    }
    const int y = in_.signedBits(7) * (one / 64);
    const int z = squareRoot(std::max(one * one - x * x - y * y, 0));
    return {x, y, in_.bits(1) != 0 ? -z : z};
  }

  // How many bits a later field has.
  int readWidth() {
    const int width = in_.byte();
    in_.require(width <= 24, "a field is over 24 bits wide");
    return width;
  }

  // A file has a quad's corners as a strip, so the last two change places.
  static Model::Corner& storedCorner(Model::Polygon& polygon, int index) {
    return polygon.corners[polygon.cornerCount == 4 && index >= 2 ? index ^ 1 : index];
  }

  void readVertexIndices(Model::Polygon& polygon, int width) {
    for (int i = 0; i < polygon.cornerCount; ++i) {
      const std::uint32_t vertex = in_.bits(width);
      in_.require(vertex < model_.vertices.size(), "a polygon has a vertex that does not exist");
      storedCorner(polygon, i).vertex = static_cast<std::uint16_t>(vertex);
    }
  }

  void readColoredPolygons() {
    const int flagBits = readWidth();
    const int vertexBits = readWidth();
    const int channelBits = readWidth();
    const int colorBits = readWidth();
    in_.byte();  // Reserved.
    in_.require(channelBits > 0, "its colours have no bits");

    std::array<std::uint32_t, mostColors> palette{};
    for (std::uint32_t& color : std::span(palette).first(colorCount_)) {
      for (int channel = 0; channel < 3; ++channel) {
        color = color << 8 | in_.bits(channelBits) * 255 / ((1U << channelBits) - 1);
      }
    }
    for (Model::Polygon& polygon : colored_.all) {
      polygon.material = materialOf(in_.bits(flagBits) << 1);
      readVertexIndices(polygon, vertexBits);
      const std::uint32_t color = in_.bits(colorBits);
      in_.require(std::cmp_less(color, colorCount_), "a polygon has a colour that does not exist");
      polygon.color = palette[color];
    }
  }

  void readTexturedPolygons() {
    const bool isPacked = polygonFormat_ > 1;
    const int flagBits = isPacked ? readWidth() : 16;
    const int vertexBits = isPacked ? readWidth() : 16;
    int texelBits = isPacked ? 7 : 8;
    if (polygonFormat_ == 3) {
      texelBits = readWidth();
      in_.byte();  // Reserved.
    }
    for (Model::Polygon& polygon : textured_.all) {
      const std::uint32_t flags = in_.bits(flagBits);
      polygon.material = isPacked ? materialOf(flags) : oldestMaterialOf(flags);
      readVertexIndices(polygon, vertexBits);
      for (int i = 0; i < polygon.cornerCount; ++i) {
        storedCorner(polygon, i).u = static_cast<std::uint16_t>(in_.bits(texelBits));
        storedCorner(polygon, i).v = static_cast<std::uint16_t>(in_.bits(texelBits));
      }
    }
  }

  void readBones() {
    in_.alignToByte();
    std::size_t vertexCount = 0;
    for (int index = 0; Model::Bone & bone : model_.bones) {
      bone = {in_.word(), in_.signedWord(), in_.matrix()};
      in_.require(bone.parent >= Model::Bone::noParent && bone.parent < index++,
                  "a bone does not come after its parent");
      vertexCount += bone.vertexCount;
    }
    in_.require(vertexCount == model_.vertices.size(), "its bones do not share out its vertices");
  }

  static constexpr int mostColors = 256;

  BitReader in_;
  Model model_;
  int vertexFormat_ = 1;
  int normalFormat_ = 0;
  int polygonFormat_ = 1;
  int colorCount_ = 0;
  Section colored_;
  Section textured_;
};

}  // namespace

Model readMbac(Heap& heap, std::string_view bytes) {
  return MbacReader(heap, bytes).read();
}

}  // namespace candybar::mascot
