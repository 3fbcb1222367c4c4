#include "cli/model_info.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <set>

#include "base/exceptions.h"
#include "base/files.h"
#include "base/phrases.h"
#include "cli/table.h"
#include "m3g/animation/animation_track.h"
#include "m3g/animation/keyframe_sequence.h"
#include "m3g/geometry/index_buffer.h"
#include "m3g/loader/loader.h"
#include "m3g/nodes/mesh.h"
#include "m3g/render/mesh_checks.h"
#include "m3g/render/pose.h"
#include "player/scene_outline.h"
#include "suite/folder_resources.h"
#include "system/machine.h"

namespace candybar {
namespace {

// What a node comes to with its descendants.
struct Extent {
  void add(const m3g::Box& box) { bounds = bounds ? bounds->united(box) : box; }

  std::optional<m3g::Box> bounds;  // In the file's coordinates.
  int duration = 0;                // Of the longest keyframe sequence.
};

// Measures each node of a tree.
class Survey {
public:
  explicit Survey(const m3g::Node& root) : budget_(root.heap()) { measure(root, glm::mat4(1)); }

  const Extent& of(const Object& node) const { return extents_.at(&node); }

  // If not, the meshes were too much work, and the bounds lack some.
  bool isComplete() const { return !budget_.isSpent(); }

private:
  const Extent& measure(const m3g::Node& node, const glm::mat4& parentToFile) {
    const glm::mat4 toFile = parentToFile * node.composite();
    Extent& extent = extents_[&node];
    extent.duration = ownDurationOf(node);
    if (node.classInfo().isA(m3g::Mesh::info)) {
      addTriangles(extent, static_cast<const m3g::Mesh&>(node), toFile);
    }
    for (const Ref<m3g::Node>& child : node.children()) {
      const Extent& below = measure(*child, toFile);
      if (below.bounds) extent.add(*below.bounds);
      extent.duration = std::max(extent.duration, below.duration);
    }
    return extent;
  }

  // With its materials, textures and their like, but with no other node.
  int ownDurationOf(const m3g::Object3D& object) {
    const auto [known, isNew] = durations_.try_emplace(&object, 0);
    int& longest = known->second;
    if (!isNew) return longest;
    for (const Ref<m3g::AnimationTrack>& track : object.tracks()) {
      longest = std::max(longest, track->getKeyframeSequence()->getDuration());
    }
    for (const m3g::Object3D* part : object.references()) {
      if (!part->classInfo().isA(m3g::Node::info)) {
        longest = std::max(longest, ownDurationOf(*part));
      }
    }
    return longest;
  }

  void addTriangles(Extent& extent, const m3g::Mesh& mesh, const glm::mat4& toFile) {
    constexpr std::size_t workPerIndex = 32;
    if (budget_.isSpent() || !std::ranges::any_of(mesh.submeshes(), isDrawn) || !isSound(mesh)) {
      return;
    }
    pose_.set(mesh);
    const raster::VectorArray& positions = pose_.positions();
    const glm::mat4 matrix = toFile * pose_.positionMatrix();
    for (const m3g::Mesh::Submesh& submesh : mesh.submeshes()) {
      const auto indices = submesh.triangles->indices();
      if (!isDrawn(submesh) || !budget_.spend(workPerIndex * indices.size())) continue;
      for (const std::uint16_t i : indices) {
        const glm::vec3 point(matrix * glm::vec4(positions.component(0)[i],
                                                 positions.component(1)[i],
                                                 positions.component(2)[i], 1));
        extent.add({point, point});
      }
    }
  }

  static bool isDrawn(const m3g::Mesh::Submesh& submesh) {
    return submesh.appearance.get() != nullptr;
  }

  // A MIDlet may still complete a mesh that cannot be drawn as it is loaded.
  bool isSound(const m3g::Mesh& mesh) {
    try {
      m3g::checkMesh(mesh, budget_);
      return true;
    } catch (const IllegalStateException&) {
      return false;
    }
  }

  m3g::WorkBudget budget_;
  m3g::Pose pose_{budget_};
  std::map<const Object*, Extent> extents_;
  std::map<const Object*, int> durations_;
};

std::string textOf(const glm::vec3& vector, std::string_view separator) {
  return joined(std::array{vector.x, vector.y, vector.z}, separator,
                [](float value) { return fmt::format("{:.4g}", value + 0.0F); });
}

// What is too small to show beside the box's size is noise, as in -4.959e-05.
glm::vec3 roundedCentreOf(const m3g::Box& box) {
  const glm::vec3 reach = box.reach();
  const float least = std::max({reach.x, reach.y, reach.z}) / 1000;
  glm::vec3 centre = box.centre();
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(centre[axis]) < least) centre[axis] = 0;
  }
  return centre;
}

std::string countIfAny(std::int64_t count) {
  return count == 0 ? "" : std::to_string(count);
}

void addTreeRows(TableRows& rows, const m3g::Node& root) {
  const Survey survey(root);
  const SceneOutline outline = SceneOutline::of(root.heap(), std::array{CountedRendering{{&root}}});
  for (const SceneOutline::Row& row : outline.rows) {
    const auto& [bounds, duration] = survey.of(*row.object);
    const bool hasBounds = bounds && survey.isComplete();
    rows.push_back({std::string(2 * static_cast<std::size_t>(row.depth), ' ') + row.name,
                    countIfAny(row.triangles), countIfAny(row.vertices), sizesOf(row.pictures),
                    hasBounds ? textOf(bounds->most - bounds->least, " × ") : "",
                    hasBounds ? textOf(roundedCentreOf(*bounds), ", ") : "",
                    duration > 0 ? fmt::format("{} ms", duration) : ""});
  }
  if (outline.rows.size() == SceneOutline::mostRows) rows.push_back({"(no more are listed)"});
}

// `find` gives these too, though they are in no tree.
void printOtherIds(const std::vector<Ref<m3g::Object3D>>& roots) {
  std::map<std::string_view, std::set<int>> ids;
  std::set<const Object*> seen;
  std::vector<const m3g::Object3D*> waiting;
  waiting.reserve(roots.size());
  for (const Ref<m3g::Object3D>& root : roots) waiting.push_back(root.get());
  while (!waiting.empty()) {
    const m3g::Object3D& object = *waiting.back();
    waiting.pop_back();
    if (!seen.insert(&object).second) continue;
    for (const m3g::Object3D* part : object.references()) waiting.push_back(part);
    if (object.getUserID() == 0 || object.classInfo().isA(m3g::Node::info)) continue;
    ids[object.classInfo().simpleName()].insert(object.getUserID());
  }
  if (ids.empty()) return;
  TableRows rows{{}, {"Other objects", "User IDs"}};
  for (const auto& [name, numbers] : ids) {
    rows.push_back(
        {std::string(name), joined(numbers, " ", [](int id) { return std::to_string(id); })});
  }
  printTable(rows);
}

}  // namespace

bool isModelFile(const std::filesystem::path& file) {
  return hasExtension(file, ".m3g");
}

int describeModel(const std::filesystem::path& file) {
  Machine machine({.strict = false});
  const FolderResources folder(std::filesystem::absolute(file).parent_path());
  const auto roots = m3g::load(machine, folder, file.filename().string());
  TableRows rows{{"Object", "Triangles", "Vertices", "Texture", "Size", "Centre", "Animation"}};
  for (const Ref<m3g::Object3D>& root : roots) {
    if (const auto* node = root->as<m3g::Node>()) {
      addTreeRows(rows, *node);
    } else {
      rows.push_back({std::string(root->classInfo().simpleName())});
    }
  }
  printTable(rows);
  printOtherIds(roots);
  return 0;
}

}  // namespace candybar
