#include "player/scene_outline.h"

#include <fmt/core.h>

#include "m3g/appearance/appearance.h"
#include "m3g/geometry/triangle_strip_array.h"
#include "m3g/geometry/vertex_buffer.h"
#include "m3g/nodes/light.h"
#include "m3g/nodes/mesh.h"
#include "m3g/nodes/world.h"
#include "support/catch.h"

namespace candybar {
namespace {

// A world with a light, and a group of two meshes that share a textured strip of three triangles.
struct OutlinedScene {
  OutlinedScene() {
    vertices->setPositions(m3g::VertexArray::create(heap, 5, 3, 2).get(), 1, std::nullopt);
    const auto image = m3g::Image2D::create(heap, m3g::Image2D::RGB, {32, 16});
    appearance->setTexture(0, m3g::Texture2D::create(*image).get());
    world->addChild(m3g::Light::create(heap));
    world->addChild(group);
    group->setUserID(7);
    for (int count = 0; count < 2; ++count) {
      group->addChild(m3g::Mesh::createSingle(*vertices, *strip, appearance.get()));
    }
  }

  Heap heap;
  Ref<m3g::VertexBuffer> vertices = m3g::VertexBuffer::create(heap);
  Ref<m3g::IndexBuffer> strip = m3g::TriangleStripArray::createImplicit(heap, 0, std::array{5});
  Ref<m3g::Appearance> appearance = m3g::Appearance::create(heap);
  Ref<m3g::World> world = m3g::World::create(heap);
  Ref<m3g::Group> group = m3g::Group::create(heap);
};

// Each row's name, triangles, vertices and pictures.
std::vector<std::string> linesOf(const SceneOutline& outline) {
  std::vector<std::string> lines;
  lines.reserve(outline.rows.size());
  for (const SceneOutline::Row& row : outline.rows) {
    lines.push_back(fmt::format("{}{}: {} {} {}", std::string(row.depth, ' '), row.name,
                                row.triangles, row.vertices, row.pictures.size()));
  }
  return lines;
}

}  // namespace

TEST_CASE("An outline adds up what each call draws, and changes nothing", "[inspector]") {
  const OutlinedScene scene;
  scene.group->getChild(1)->setRenderingEnable(false);
  const std::vector<CountedRendering> calls{
      {{scene.world.get()}},
      {{scene.vertices.get(), scene.strip.get(), scene.appearance.get()}, 4}};
  const auto before = std::pair(scene.heap.used(), scene.heap.work());
  const SceneOutline outline = SceneOutline::of(scene.heap, calls);
  CHECK(linesOf(outline) == std::vector<std::string>{"World: 3 0 0", " Light, directional: 0 0 0",
                                                     " Group #7: 3 0 0", "  Mesh: 3 5 1",
                                                     "  Mesh, hidden: 3 5 1", "Submesh ×4: 3 5 1"});
  CHECK(outline.calls == 5);
  CHECK(outline.triangles == 15);
  CHECK(outline.pictureCount == 1);
  CHECK(std::pair(scene.heap.used(), scene.heap.work()) == before);
}

TEST_CASE("An outline tells duplicates apart by their positions", "[inspector]") {
  const OutlinedScene scene;
  scene.group->getChild(1)->setTranslation(1, 2, -3);
  const std::vector<CountedRendering> calls{{{scene.group.get()}}};
  const SceneOutline outline = SceneOutline::of(scene.heap, calls);
  CHECK(outline.rows.at(1).position == std::array<float, 3>{});
  CHECK(outline.rows.at(2).position == std::array<float, 3>{1, 2, -3});
}

TEST_CASE("An outline does not read what has been freed since it was drawn", "[inspector]") {
  OutlinedScene scene;
  const std::vector<CountedRendering> calls{
      {{scene.world.get()}}, {{scene.vertices.get(), scene.strip.get(), scene.appearance.get()}}};
  scene.world = nullptr;
  scene.group = nullptr;
  scene.appearance = nullptr;
  CHECK(linesOf(SceneOutline::of(scene.heap, calls)) ==
        std::vector<std::string>{"(freed since): 0 0 0", "Submesh: 3 5 0"});
}

TEST_CASE("An outline that is cut short still counts all triangles", "[inspector]") {
  const OutlinedScene scene;
  const std::vector<CountedRendering> calls(SceneOutline::mostRows, {{scene.world.get()}});
  const SceneOutline outline = SceneOutline::of(scene.heap, calls);
  CHECK(outline.rows.size() == SceneOutline::mostRows);
  CHECK(outline.triangles == 6 * std::ssize(calls));
}

TEST_CASE("3D objects are counted by type, those with most data first", "[inspector]") {
  const OutlinedScene scene;
  std::vector<std::string> lines;
  for (const auto& [name, count, bytes] : SceneMemory::of(scene.heap)) {
    if (bytes > 0 || count > 1) lines.push_back(fmt::format("{} {} {}", name, count, bytes));
  }
  CHECK(lines == std::vector<std::string>{"Image2D 1 2048", "VertexArray 1 30",
                                          "TriangleStripArray 1 18", "Mesh 2 0"});
}

}  // namespace candybar
