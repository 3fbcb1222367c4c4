#include "player/scene_outline.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "m3g/animation/keyframe_sequence.h"
#include "m3g/appearance/appearance.h"
#include "m3g/appearance/background.h"
#include "m3g/geometry/index_buffer.h"
#include "m3g/geometry/vertex_buffer.h"
#include "m3g/nodes/light.h"
#include "m3g/nodes/skinned_mesh.h"
#include "m3g/nodes/sprite3d.h"
#include "m3g/nodes/world.h"
#include "mascot/action_table.h"
#include "mascot/figure.h"
#include "mascot/texture.h"

namespace candybar {
namespace {

std::string labelOf(m3g::Node& node) {
  constexpr std::string_view lightModes[] = {"ambient", "directional", "omni", "spot"};
  std::string label(node.classInfo().simpleName());
  if (node.getUserID() != 0) label += fmt::format(" #{}", node.getUserID());
  if (const auto* light = node.as<m3g::Light>()) {
    label += fmt::format(", {}", lightModes[light->getMode() - m3g::Light::AMBIENT]);
  }
  return node.isRenderingEnabled() ? label : label + ", hidden";
}

class Outliner {
public:
  Outliner(const Heap& heap, std::span<const CountedRendering> renderings) {
    for (const auto& [rendering, count] : renderings) {
      live_[rendering.subject] = live_[rendering.triangles] = live_[rendering.appearance] = nullptr;
    }
    for (Object* object : heap.objects()) {
      if (const auto found = live_.find(object); found != live_.end()) found->second = object;
    }
  }

  void add(const CountedRendering& call) {
    const std::size_t first = outline_.rows.size();
    outline_.calls += call.count;
    outline_.triangles += call.count * addRendering(call.rendering);
    if (call.count > 1 && first < outline_.rows.size()) {
      outline_.rows[first].name += fmt::format(" ×{}", call.count);
    }
  }

  SceneOutline take() {
    outline_.pictureCount = pictures_.size();
    return std::move(outline_);
  }

private:
  using Row = SceneOutline::Row;

  // Null if it is gone. Another object may have taken its address, which is harmless.
  template <class T>
  T* live(const Object* object) const {
    Object* found = live_.at(object);
    return found != nullptr ? found->as<T>() : nullptr;
  }

  // Each `add` returns the triangles that were drawn.
  std::int64_t addRendering(const Rendering& rendering) {
    if (auto* node = live<m3g::Node>(rendering.subject)) return addNode(*node, 0);
    if (const auto* figure = live<mascot::Figure>(rendering.subject)) return addFigure(*figure);
    if (const auto* vertices = live<m3g::VertexBuffer>(rendering.subject)) {
      Row row{.object = vertices, .name = "Submesh", .vertices = vertices->getVertexCount()};
      countSubmesh(row, live<m3g::IndexBuffer>(rendering.triangles),
                   live<m3g::Appearance>(rendering.appearance));
      return addRow(std::move(row));
    }
    if (rendering.subject != nullptr) return addRow({.name = "(freed since)"});
    Row row{.object = rendering.appearance, .name = "Primitives"};
    countTexture(row, live<mascot::Texture>(rendering.appearance));
    return addRow(std::move(row));
  }

  std::int64_t addNode(m3g::Node& node, int depth) {
    Row row{.object = &node,
            .name = labelOf(node),
            .depth = depth,
            .hasChildren = !node.children().empty(),
            .hasSkeleton = node.kind() == m3g::Node::Kind::skinnedMesh};
    const glm::vec4& origin = node.composite()[3];
    row.position = {origin.x, origin.y, origin.z};
    if (const auto* mesh = node.as<m3g::Mesh>()) {
      row.vertices = mesh->getVertexBuffer()->getVertexCount();
      for (const auto& [triangles, appearance] : mesh->submeshes()) {
        if (appearance) countSubmesh(row, triangles.get(), appearance.get());
      }
    } else if (const auto* sprite = node.as<m3g::Sprite3D>()) {
      countImage(row, sprite->getImage());
    } else if (const auto* world = node.as<m3g::World>(); world && world->getBackground()) {
      countImage(row, world->getBackground()->getImage());
    }
    const std::size_t index = outline_.rows.size();
    std::int64_t triangles = addRow(std::move(row));
    for (const Ref<m3g::Node>& child : node.children()) triangles += addNode(*child, depth + 1);
    if (index < outline_.rows.size()) outline_.rows[index].triangles = triangles;
    return node.isRenderingEnabled() ? triangles : 0;
  }

  std::int64_t addFigure(const mascot::Figure& figure) {
    const mascot::Model& model = figure.model();
    Row row{
        .object = &figure, .name = "Figure", .vertices = static_cast<int>(model.vertices.size())};
    for (const mascot::Model::Polygon& polygon : model.polygons) {
      if (!figure.shows(polygon.pattern)) continue;
      row.triangles += polygon.cornerCount - 2;
      if (polygon.texture == mascot::Model::Polygon::untextured) continue;
      countTexture(row, figure.textureFor(polygon.texture));
    }
    return addRow(std::move(row));
  }

  std::int64_t addRow(Row row) {
    const std::int64_t triangles = row.triangles;
    if (outline_.rows.size() < SceneOutline::mostRows) outline_.rows.push_back(std::move(row));
    return triangles;
  }

  void countSubmesh(Row& row, const m3g::IndexBuffer* triangles,
                    const m3g::Appearance* appearance) {
    if (triangles != nullptr) row.triangles += triangles->getIndexCount() / 3;
    if (appearance == nullptr) return;
    for (const Ref<m3g::Texture2D>& texture : appearance->textures()) {
      if (texture) countImage(row, texture->getImage());
    }
  }

  void countImage(Row& row, const m3g::Image2D* image) {
    if (image != nullptr) countPicture(row, image->size(), image->pixels());
  }

  void countTexture(Row& row, const mascot::Texture* texture) {
    if (texture != nullptr) countPicture(row, texture->size(), texture->texels());
  }

  void countPicture(Row& row, Size size, std::span<const Argb> pixels) {
    const auto known =
        std::ranges::find(row.pictures, pixels.data(), &SceneOutline::Picture::pixels);
    if (pixels.empty() || known != row.pictures.end()) return;
    row.pictures.push_back({size, pixels.data()});
    pictures_.insert(pixels.data());
  }

  std::unordered_map<const Object*, Object*> live_;
  std::set<const Argb*> pictures_;
  SceneOutline outline_;
};

template <class... Lists>
std::size_t bytesOfLists(const Lists&... lists) {
  return (std::span(lists).size_bytes() + ...);
}

std::size_t dataBytesOf(Object& object) {
  if (const auto* image = object.as<m3g::Image2D>()) return bytesOfLists(image->pixels());
  if (const auto* indices = object.as<m3g::IndexBuffer>()) return bytesOfLists(indices->indices());
  if (const auto* array = object.as<m3g::VertexArray>()) {
    return bytesOfLists(array->bytes(), array->shorts());
  }
  if (const auto* mesh = object.as<m3g::SkinnedMesh>()) {
    return bytesOfLists(mesh->bones(), mesh->influences());
  }
  if (const auto* keys = object.as<m3g::KeyframeSequence>()) {
    return (sizeof(int) + sizeof(float) * keys->getComponentCount()) * keys->getKeyframeCount();
  }
  if (const auto* texture = object.as<mascot::Texture>()) return bytesOfLists(texture->texels());
  if (const auto* figure = object.as<mascot::Figure>()) {
    const mascot::Model& model = figure->model();
    return bytesOfLists(model.vertices, model.polygons, model.bones, figure->posture());
  }
  if (const auto* table = object.as<mascot::ActionTable>()) {
    const mascot::Animations& all = table->animations();
    return bytesOfLists(all.actions, all.motions, all.keys, all.patternKeys);
  }
  return 0;
}

bool isOf3d(const ClassInfo& classInfo) {
  return classInfo.isA(m3g::Object3D::info) || classInfo.isA(mascot::Figure::info) ||
         classInfo.isA(mascot::Texture::info) || classInfo.isA(mascot::ActionTable::info);
}

}  // namespace

SceneOutline SceneOutline::of(const Heap& heap, std::span<const CountedRendering> renderings) {
  Outliner outliner(heap, renderings);
  for (const CountedRendering& call : renderings) outliner.add(call);
  return outliner.take();
}

std::string sizesOf(std::span<const SceneOutline::Picture> pictures) {
  if (pictures.empty()) return "";
  const std::string first = fmt::format("{}×{}", pictures[0].size.width, pictures[0].size.height);
  return pictures.size() == 1 ? first : fmt::format("{} +{}", first, pictures.size() - 1);
}

std::vector<SceneMemory> SceneMemory::of(const Heap& heap) {
  std::vector<SceneMemory> classes;
  for (Object* object : heap.objects()) {
    if (!isOf3d(object->classInfo())) continue;
    const std::string_view name = object->classInfo().simpleName();
    const auto known = std::ranges::find(classes, name, &SceneMemory::className);
    SceneMemory& memory = known != classes.end() ? *known : classes.emplace_back(SceneMemory{name});
    ++memory.count;
    memory.bytes += dataBytesOf(*object);
  }
  std::ranges::sort(classes, [](const SceneMemory& a, const SceneMemory& b) {
    return std::pair(b.bytes, a.className) < std::pair(a.bytes, b.className);
  });
  return classes;
}

}  // namespace candybar
