#include "m3g/render/caches.h"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "m3g/appearance/image2d.h"
#include "m3g/nodes/skinned_mesh.h"
#include "raster/texture.h"

namespace candybar::m3g {
namespace {

// Submeshes often take neighbouring runs of one array, so a box for each run lets them be culled.
constexpr int verticesPerBox = 32;

struct Mipmaps : DrawCache::Content {
  std::vector<Argb> levels;
};

// One array can serve as positions, colours and more. Each part is empty until it is needed.
struct DecodedArray : DrawCache::Content {
  raster::VectorArray vectors;
  raster::VectorArray colors;
  std::vector<Box> boxes;
  Box bounds;
};

struct SortedSkin : DrawCache::Content {
  raster::Skin skin;
  int vertexCount = 0;
};

template <class Content>
Content& contentOf(const DrawCache& cache) {
  std::unique_ptr<DrawCache::Content>& content = cache.use();
  if (!content) content = std::make_unique<Content>();
  return static_cast<Content&>(*content);
}

template <class Component, class Stored>
void decode(const VertexArray& array, std::span<const Stored> values, raster::VectorArray& result) {
  const int components = array.getComponentCount();
  result.reset(array.getVertexCount(), components);
  for (int axis = 0; axis < components; ++axis) {
    float* out = result.component(axis);
    for (std::size_t i = axis; i < values.size(); i += components) {
      *out++ = static_cast<Component>(values[i]);
    }
  }
}

Box boxOfRun(const raster::VectorArray& positions, int first, int end) {
  Box box;
  for (int axis = 0; axis < 3; ++axis) {
    const float* values = positions.component(axis);
    box.least[axis] = box.most[axis] = values[first];
    for (int i = first + 1; i < end; ++i) {
      box.least[axis] = std::min(box.least[axis], values[i]);
      box.most[axis] = std::max(box.most[axis], values[i]);
    }
  }
  return box;
}

Box unionOf(std::span<const Box> boxes) {
  Box all = boxes.front();
  for (const Box& box : boxes) all = all.united(box);
  return all;
}

raster::Skin sortSkin(const SkinnedMesh& mesh, int vertexCount) {
  const std::span<const SkinnedMesh::Influences> given = mesh.influences();
  std::vector<raster::Skin::Influence> influences;
  for (int vertex = 0; vertex < vertexCount; ++vertex) {
    if (vertex >= std::ssize(given) || given[vertex].weights[0] == 0) {
      influences.push_back({vertex, static_cast<int>(mesh.bones().size()), 1});
      continue;
    }
    for (int place = 0; place < limits::bonesPerVertex; ++place) {
      const float weight = given[vertex].weights[place];
      if (weight != 0) influences.push_back({vertex, given[vertex].bones[place], weight});
    }
  }
  return raster::Skin(influences);
}

}  // namespace

std::span<const Argb> mipmapsOf(const Image2D& image) {
  std::vector<Argb>& levels = contentOf<Mipmaps>(image.drawCache()).levels;
  if (levels.empty()) {
    levels.resize(raster::mipmapCount(image.size()));
    raster::buildMipmaps(texelsOf(image), levels);
  }
  return levels;
}

raster::Texels texelsOf(const Image2D& image) {
  return {image.pixels().data(), image.getWidth(), image.size()};
}

const raster::VectorArray& vectorsOf(const VertexArray& array) {
  raster::VectorArray& vectors = contentOf<DecodedArray>(array.drawCache()).vectors;
  if (vectors.count() > 0) return vectors;
  if (array.bytes().empty()) {
    decode<std::int16_t>(array, array.shorts(), vectors);
  } else {
    decode<std::int8_t>(array, array.bytes(), vectors);
  }
  return vectors;
}

const raster::VectorArray& colorsOf(const VertexArray& array) {
  raster::VectorArray& colors = contentOf<DecodedArray>(array.drawCache()).colors;
  if (colors.count() == 0) decode<std::uint8_t>(array, array.bytes(), colors);
  return colors;
}

Box boundsOf(const VertexArray& positions, int first, int last) {
  auto& decoded = contentOf<DecodedArray>(positions.drawCache());
  if (decoded.boxes.empty()) {
    const raster::VectorArray& vectors = vectorsOf(positions);
    decoded.boxes.reserve(vectors.count() / verticesPerBox + 1);
    for (int start = 0; start < vectors.count(); start += verticesPerBox) {
      const int end = std::min(start + verticesPerBox, vectors.count());
      decoded.boxes.push_back(boxOfRun(vectors, start, end));
    }
    decoded.bounds = unionOf(decoded.boxes);
  }
  const std::size_t firstBox = first / verticesPerBox;
  const std::size_t count = last / verticesPerBox + 1 - firstBox;
  if (count == decoded.boxes.size()) return decoded.bounds;
  return unionOf(std::span(decoded.boxes).subspan(firstBox, count));
}

const raster::Skin& skinOf(const SkinnedMesh& mesh, raster::Skin& scratch) {
  auto& sorted = contentOf<SortedSkin>(mesh.drawCache());
  const int vertexCount = mesh.getVertexBuffer()->getVertexCount();
  if (sorted.vertexCount == vertexCount) return sorted.skin;
  scratch = sortSkin(mesh, vertexCount);
  if (scratch.bytes() > 3 * mesh.influences().size_bytes() + 1024) return scratch;
  sorted.skin = std::exchange(scratch, {});
  sorted.vertexCount = vertexCount;
  return sorted.skin;
}

}  // namespace candybar::m3g
