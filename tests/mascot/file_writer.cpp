#include "mascot/file_writer.h"

#include <algorithm>
#include <cstdlib>

namespace candybar::mascot {
namespace {

class BitWriter {
public:
  explicit BitWriter(std::string start = {}) : bytes_(std::move(start)) {}

  void put(std::int64_t value, int bits) {
    for (int bit = 0; bit < bits; ++bit, ++used_) {
      if (used_ % 8 == 0) bytes_ += '\0';
      bytes_.back() = static_cast<char>(bytes_.back() | (value >> bit & 1) << used_ % 8);
    }
  }

  template <class Values = std::initializer_list<int>>
  void putAll(const Values& values, int bits) {
    for (const auto value : values) put(value, bits);
  }

  void align() { used_ = 0; }
  const std::string& bytes() const { return bytes_; }

private:
  std::string bytes_;
  int used_ = 0;
};

using Faces = std::vector<MbacFile::Face>;

Faces facesOf(const MbacFile& file, bool isTextured, std::size_t corners) {
  Faces faces = file.faces;
  std::erase_if(faces, [&](const MbacFile::Face& face) {
    return face.texels.empty() == isTextured || face.vertices.size() != corners;
  });
  return faces;
}

void putCounts(BitWriter& out, const MbacFile& file, bool isTextured, int pattern = -1,
               int texture = 0) {
  for (const std::size_t corners : {3, 4}) {
    const auto counts = [&](const MbacFile::Face& face) {
      return pattern < 0 || (face.pattern == pattern && face.texture == texture);
    };
    out.put(std::ranges::count_if(facesOf(file, isTextured, corners), counts), 16);
  }
}

void putHeader(BitWriter& out, const MbacFile& file, int boneCount) {
  out.put(file.version, 16);
  if (file.version >= 4) {
    const int normalFormat = file.normals.empty() ? 0 : file.normalFormat;
    out.putAll({file.vertexFormat, normalFormat, file.polygonFormat, 1}, 8);
  }
  out.put(std::ssize(file.vertices), 16);
  putCounts(out, file, true);
  out.put(boneCount, 16);
  if (file.polygonFormat < 3) return;
  putCounts(out, file, false);
  out.putAll({file.textureCount, file.patternCount, static_cast<int>(file.palette.size())}, 16);
  for (int pattern = 0; pattern < file.patternCount; ++pattern) {
    putCounts(out, file, false, pattern);
    for (int texture = 0; texture < file.textureCount; ++texture) {
      putCounts(out, file, true, pattern, texture);
    }
  }
}

// Packs two vertices to a block, as narrowly as they fit.
void putVertices(BitWriter& out, const MbacFile& file) {
  constexpr std::array widths{8, 10, 13, 16};
  for (std::size_t first = 0; first < file.vertices.size(); first += 2) {
    const std::size_t end = std::min(first + 2, file.vertices.size());
    int range = file.vertexFormat == 1 ? 3 : 0;
    for (std::size_t i = first; i < end; ++i) {
      for (const int value : file.vertices[i]) {
        while (range < 3 && std::abs(value) >= 1 << (widths[range] - 1)) ++range;
      }
    }
    if (file.vertexFormat == 2) out.put(range << 6 | static_cast<int>(end - first - 1), 8);
    for (std::size_t i = first; i < end; ++i) out.putAll(file.vertices[i], widths[range]);
  }
  out.align();
}

void putNormals(BitWriter& out, const MbacFile& file) {
  for (const Triple& normal : file.normals) {
    const auto axis = std::ranges::find(normal, 4096, [](int value) { return std::abs(value); });
    if (file.normalFormat == 1) {
      out.putAll(normal, 16);
    } else if (axis != normal.end()) {
      out.put(-64, 7);
      out.put(axis - normal.begin() + (*axis < 0 ? 3 : 0), 3);
    } else {
      out.putAll({normal[0] / 64, normal[1] / 64}, 7);
      out.put(normal[2] < 0, 1);
    }
  }
  out.align();
}

Faces trianglesThenQuads(const MbacFile& file, bool isTextured) {
  Faces faces = facesOf(file, isTextured, 3);
  for (const MbacFile::Face& quad : facesOf(file, isTextured, 4)) faces.push_back(quad);
  return faces;
}

void putColoredFaces(BitWriter& out, const MbacFile& file) {
  const Faces faces = trianglesThenQuads(file, false);
  if (faces.empty()) return;
  out.putAll({9, 5, 8, 3, 0}, 8);
  for (const std::uint32_t color : file.palette) {
    for (const int shift : {16, 8, 0}) out.put(color >> shift, 8);
  }
  for (const MbacFile::Face& face : faces) {
    out.put(face.flags >> 1, 9);
    out.putAll(face.vertices, 5);
    out.put(face.color, 3);
  }
}

void putTexturedFaces(BitWriter& out, const MbacFile& file) {
  const Faces faces = trianglesThenQuads(file, true);
  if (faces.empty()) return;
  if (file.polygonFormat == 2) out.putAll({10, 5}, 8);
  if (file.polygonFormat == 3) out.putAll({10, 5, 8, 0}, 8);
  for (const MbacFile::Face& face : faces) {
    if (file.polygonFormat == 1) {
      out.put(face.vertices.size() == 4, 1);
      out.put((face.flags & MbacFile::colorKey) != 0, 1);
      out.put((face.flags & MbacFile::doubleSided) != 0, 14);
    } else {
      out.put(face.flags, 10);
    }
    out.putAll(face.vertices, file.polygonFormat == 1 ? 16 : 5);
    out.putAll(face.texels, file.polygonFormat == 2 ? 7 : 8);
  }
}

std::string trailerOf(int version) {
  return std::string(version >= 4 ? 20 : 0, '\0');
}

}  // namespace

std::string MbacFile::bytes() const {
  const auto skeleton =
      bones.empty() ? std::vector{Bone{static_cast<int>(vertices.size())}} : bones;
  BitWriter out("MB");
  putHeader(out, *this, static_cast<int>(skeleton.size()));
  putVertices(out, *this);
  putNormals(out, *this);
  putColoredFaces(out, *this);
  putTexturedFaces(out, *this);
  out.align();
  for (const Bone& bone : skeleton) {
    out.putAll({bone.vertexCount, bone.parent}, 16);
    out.putAll(bone.rest, 16);
  }
  return out.bytes() + trailerOf(version);
}

std::string MtraFile::words(const std::vector<int>& numbers) {
  BitWriter out;
  out.putAll(numbers, 16);
  return out.bytes();
}

std::string MtraFile::keys(const Track& track) {
  std::string bytes = words({static_cast<int>(track.size())});
  for (const std::vector<int>& key : track) bytes += words(key);
  return bytes;
}

std::string MtraFile::motion(int kind, const std::vector<std::string>& parts) {
  std::string bytes(1, static_cast<char>(kind));
  for (const std::string& part : parts) bytes += part;
  return bytes;
}

std::string MtraFile::bytes() const {
  std::string bytes = "MT" + words({version, static_cast<int>(actions.size()),
                                    static_cast<int>(actions[0].motions.size())});
  bytes.append(20, '\0');
  for (const Action& action : actions) {
    bytes += words({action.frameCount});
    for (const std::string& each : action.motions) bytes += each;
    if (version < 5) continue;
    Track track;
    for (const auto& [frame, shown] : action.patterns) track.push_back({frame, shown, shown >> 16});
    bytes += keys(track);
  }
  return bytes + trailerOf(version);
}

std::string BmpFile::bytes() const {
  const bool isOs2 = headerBytes == 12;
  const int width = static_cast<int>(rows[0].size());
  const int height = static_cast<int>(rows.size());
  std::vector<std::uint32_t> colors = palette;
  if (isOs2) colors.resize(1U << pixelBits);
  const int colorCount = static_cast<int>(colors.size());

  BitWriter out("BM");
  out.putAll({0, 0, 14 + headerBytes + colorCount * (isOs2 ? 3 : 4), headerBytes}, 32);
  out.putAll({width, isTopDown ? -height : height}, isOs2 ? 16 : 32);
  out.putAll({1, pixelBits}, 16);
  if (!isOs2) out.putAll({0, 0, 0, 0, colorCount, 0}, 32);
  for (int extra = 40; extra < headerBytes; ++extra) out.put(0, 8);
  out.putAll(colors, isOs2 ? 24 : 32);

  std::string bytes = out.bytes();
  for (int y = 0; y < height; ++y) {
    std::string row(static_cast<std::size_t>(width * pixelBits + 31) / 32 * 4, '\0');
    for (int bit = 0; const char digit : rows[isTopDown ? y : height - 1 - y]) {
      row[bit / 8] = static_cast<char>(row[bit / 8] | (digit - '0') << (8 - pixelBits - bit % 8));
      bit += pixelBits;
    }
    bytes += row;
  }
  return bytes;
}

MbacFile sampleModel(int version) {
  MbacFile file{.vertices = {{-8, -8, 0},
                             {8, -8, 0},
                             {-8, 8, 0},
                             {8, 8, 0},
                             {300, 0, 20},
                             {0, -300, 20},
                             {-3000, 0, 40},
                             {0, 0, 0},
                             {0, 30000, -5}},
                .faces = {{.vertices = {4, 3, 5},
                           .flags = MbacFile::doubleSided,
                           .texels = {0, 0, 1, 0, 0, 1}},
                          {.vertices = {0, 1, 2, 3},
                           .flags = MbacFile::colorKey | MbacFile::lit | MbacFile::reflecting,
                           .texels = {0, 0, 2, 0, 0, 2, 2, 2}}},
                .bones = {{4}, {5, 0, shiftBy(1, 2, 3)}},
                .version = version,
                .vertexFormat = version >= 4 ? 2 : 1,
                .normalFormat = version >= 5 ? 2 : 1,
                .polygonFormat = std::max(version - 2, 1)};
  if (version < 4) return file;
  file.normals = {{0, 0, -4096}, {0, 0, -4096}, {0, 0, -4096}, {2048, -2048, -2896}, {4096, 0, 0},
                  {0, 4096, 0},  {0, 0, 4096},  {-4096, 0, 0}, {0, -4096, 0}};
  if (version < 5) return file;
  file.textureCount = file.patternCount = 2;
  file.faces.push_back({.vertices = {6, 7, 8}, .color = 2, .flags = MbacFile::addBlend});
  file.faces.push_back({.vertices = {4, 5, 6, 8}, .color = 1, .pattern = 1});
  file.faces.push_back(
      {.vertices = {0, 5, 4}, .texels = {1, 1, 1, 1, 1, 1}, .texture = 1, .pattern = 1});
  return file;
}

MtraFile sampleAnimations(int version) {
  using File = MtraFile;
  const std::string slide = File::keys({{0, 0, 0, 0}, {10, 10, -20, 30}});
  const std::string grow = File::keys({{0, 4096, 4096, 4096}, {10, 8192, 4096, 2048}});
  const std::string nod = File::keys({{0, 0, 0, 4096}, {5, 0, 4096, 0}, {10, 0, 0, -4096}});
  const std::string spin = File::keys({{0, 0}, {10, 1024}});
  return {{{10,
            {File::motion(2, {slide, grow, nod, spin}),
             File::motion(3, {File::words({1, 2, 3}), nod, File::words({512})})},
            {{0, 0}, {4, 2}}},
           {10, {File::motion(4, {nod, spin}), File::motion(5, {nod})}},
           {10, {File::motion(6, {slide, nod, spin}), File::motion(1)}},
           {1,
            {File::motion(0, {File::words({0, -4096, 0, 5, 4096, 0, 0, 6, 0, 0, 4096, 7})}),
             File::motion(1)}}},
          version};
}

}  // namespace candybar::mascot
