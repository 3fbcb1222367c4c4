// Other people's M3G files, from the folder that CANDYBAR_MODELS names. See docs/contributing.md.

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <filesystem>

#include "base/exceptions.h"
#include "base/files.h"
#include "graphics/png.h"
#include "m3g/loader/loader.h"
#include "m3g/nodes/world.h"
#include "suite/resources.h"
#include "support/catch.h"
#include "system/machine.h"

namespace candybar::m3g {
namespace {

std::filesystem::path modelFolder() {
  const char* folder = std::getenv("CANDYBAR_MODELS");
  REQUIRE(folder != nullptr);
  return folder;
}

std::vector<std::filesystem::path> modelFiles(std::string_view kind) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(modelFolder() / kind)) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  REQUIRE_FALSE(files.empty());
  return files;
}

// A suite of one model and its images. Those that are missing can be replaced by dots.
class ModelSuite final : public Resources {
public:
  explicit ModelSuite(const std::filesystem::path& file, bool hasDots = false)
      : model_(readFile(file)),
        images_(modelFolder() / "beside" / file.stem()),
        hasDots_(hasDots) {}

  std::vector<Ref<Object3D>> loadInto(Machine& machine) const {
    return load(machine, *this, "/model");
  }
  std::vector<std::string> list() const override { return {"/model"}; }

private:
  std::optional<std::string> readResolved(const std::string& path) const override {
    if (path == "/model") return model_;
    const std::filesystem::path image = images_ / path.substr(1);
    if (exists(image)) return readFile(image);
    return hasDots_ ? std::optional(encodePng({1, 1}, std::vector<Argb>(1))) : std::nullopt;
  }
  std::string describeResolved(const std::string& path) const override { return path; }

  std::string model_;
  std::filesystem::path images_;
  bool hasDots_;
};

bool isWorldWithCamera(const Ref<Object3D>& root) {
  return root->as<World>() != nullptr && root->as<World>()->getActiveCamera() != nullptr;
}

template <class Action>
double microsecondsOf(int rounds, const Action& action) {
  const std::clock_t start = std::clock();
  for (int round = 0; round < rounds; ++round) action(round);
  return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / rounds;
}

}  // namespace

TEST_CASE("Each model in a folder loads or is refused as its kind says", "[.models]") {
  const std::string kind =
      GENERATE("m3g-world", "m3g-objects", "m3g-external", "m3g-truncated", "m3g-version-2");
  Machine machine({.strict = GENERATE(true, false)});
  for (const std::filesystem::path& file : modelFiles(kind)) {
    CAPTURE(file, machine.settings.strict);
    if (kind != "m3g-world" && kind != "m3g-objects") {
      CHECK_THROWS_AS(ModelSuite(file).loadInto(machine), IOException);
      if (kind != "m3g-external") continue;
    }
    std::vector<Ref<Object3D>> roots;
    CHECK_NOTHROW(roots = ModelSuite(file, kind == "m3g-external").loadInto(machine));
    if (kind == "m3g-world") CHECK(std::ranges::any_of(roots, isWorldWithCamera));
    for (const Ref<Object3D>& root : roots) CHECK_NOTHROW(root->animate(machine, 500));
  }
  CHECK(machine.heap.objects().empty());
}

// Prints a line for each file: its bytes, its objects and tracks, and the CPU's microseconds for
// loading it and for animating one frame.
TEST_CASE("Each model in a folder is timed", "[.model-times]") {
  Machine machine({.strict = false});
  for (const char* kind : {"m3g-world", "m3g-objects"}) {
    for (const std::filesystem::path& file : modelFiles(kind)) {
      const ModelSuite suite(file);
      const double loading = microsecondsOf(10, [&](int) { suite.loadInto(machine); });
      const std::vector<Ref<Object3D>> roots = suite.loadInto(machine);
      const double animating = microsecondsOf(200, [&](int frame) {
        for (const Ref<Object3D>& root : roots) root->animate(machine, 17 * frame);
      });
      int tracks = 0;
      for (Object* object : machine.heap.objects()) {
        if (auto* animated = object->as<Object3D>()) tracks += animated->getAnimationTrackCount();
      }
      fmt::print("{}\t{}\t{}\t{}\t{:.0f}\t{:.2f}\n", file.filename().string(), file_size(file),
                 machine.heap.objects().size(), tracks, loading, animating);
    }
  }
}

}  // namespace candybar::m3g
