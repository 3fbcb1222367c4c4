#include <algorithm>

#include "base/exceptions.h"
#include "fuzz/targets/targets.h"
#include "graphics/png.h"
#include "m3g/appearance/image2d.h"
#include "m3g/loader/loader.h"
#include "m3g/loader/sections.h"
#include "m3g/model_writer.h"
#include "m3g/nodes/camera.h"
#include "m3g/nodes/world.h"
#include "m3g/render/graphics3d.h"
#include "m3g/render/picking.h"
#include "m3g/render/ray_intersection.h"
#include "support/memory_resources.h"
#include "system/machine.h"

namespace candybar::fuzz {
namespace {

// Leading external references get the section that they need.
std::string m3gFileOf(std::string_view objects) {
  namespace writer = m3g::writer;
  std::size_t split = 0;
  while (split + 1 < objects.size() && objects[split] == '\xff') {
    split = std::min(objects.size(), split + 5 + static_cast<std::uint8_t>(objects[split + 1]));
  }
  return writer::file(writer::section(objects.substr(0, split)) +
                          writer::section(objects.substr(split), objects.size() % 4 == 0),
                      {.hasExternalReferences = split > 0});
}

// A file may hold faults that the API reports only when its objects are used.
template <class Action>
void despiteDeferredErrors(const Action& action) {
  try {
    action();
  } catch (const IllegalStateException&) {     // NOLINT(bugprone-empty-catch)
  } catch (const IllegalArgumentException&) {  // NOLINT(bugprone-empty-catch)
  } catch (const ArithmeticException&) {       // NOLINT(bugprone-empty-catch)
  }
}

void drawAndPick(Machine& machine, m3g::Node& node) {
  const auto camera = m3g::Camera::create(machine.heap);
  camera->setParallel(100, 1, -100, 100);
  const auto context = m3g::Graphics3D::create(machine);
  context->bindTarget(*m3g::Image2D::create(machine.heap, m3g::Image2D::RGB, {32, 24}));
  context->setCamera(camera.get(), nullptr);
  despiteDeferredErrors([&] { context->renderNode(node, nullptr); });
  if (auto* world = node.as<m3g::World>()) {
    despiteDeferredErrors([&] { context->renderWorld(*world); });
  }
  context->releaseTarget();

  auto* group = node.as<m3g::Group>();
  if (group == nullptr) return;
  const auto hit = m3g::RayIntersection::create(machine.heap);
  despiteDeferredErrors([&] { pickAlongRay(*group, -1, 0, 0, 99, 0, 0, -1, hit.get()); });
  const auto* world = node.as<m3g::World>();
  if (m3g::Camera* eye = world != nullptr ? world->getActiveCamera() : nullptr) {
    despiteDeferredErrors([&] { pickThroughCamera(*group, -1, 0.5, 0.5, *eye, hit.get()); });
  }
}

void useModel(Machine& machine, m3g::Object3D& root) {
  const Ref<m3g::Object3D> twin = root.duplicate();
  despiteDeferredErrors([&] { root.animate(machine, -3); });
  despiteDeferredErrors([&] { twin->animate(machine, 130); });
  if (auto* node = twin->as<m3g::Node>()) {
    despiteDeferredErrors([&] { node->align(nullptr); });
    drawAndPick(machine, *node);
  }
}

bool tryModel(const Resources& resources, bool isStrict) {
  constexpr std::size_t mostRoots = 8;
  Machine machine({.strict = isStrict});
  machine.heap.setLimit(heapBytes);
  bool loaded = false;
  try {
    auto roots = m3g::load(machine, resources, "/models/main.m3g");
    loaded = true;
    roots.resize(isStrict ? 0 : std::min(roots.size(), mostRoots));
    for (const Ref<m3g::Object3D>& root : roots) useModel(machine, *root);
  } catch (const IOException&) {
    require(!loaded, "only loading gives an IOException");
  } catch (const OutOfMemoryError&) {  // NOLINT(bugprone-empty-catch)
  }
  require(machine.heap.objects().empty() && machine.heap.used() == 0,
          "a model gives its memory back");
  return loaded;
}

}  // namespace

bool holdsBareObjects(std::string_view bytes) {
  return !bytes.starts_with(m3g::fileIdentifier) && !isImageFile(bytes);
}

bool tryM3g(std::string_view bytes) {
  static const std::string dot = encodePng({1, 1}, std::vector<Argb>{0x80ff0000});
  static const std::string part =
      m3gFileOf(m3g::writer::object(m3g::writer::Type::group, m3g::writer::node().u32({0})));
  MemoryResources resources;
  resources.files = {
      {"/dot.png", dot},
      {"/models/part.m3g", part},
      {"/models/main.m3g", holdsBareObjects(bytes) ? m3gFileOf(bytes) : std::string(bytes)}};
  const bool isValid = tryModel(resources, true);
  const bool isUsable = tryModel(resources, false);
  require(isUsable || !isValid, "a valid file also loads without strict");
  return isUsable;
}

}  // namespace candybar::fuzz
