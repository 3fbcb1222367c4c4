// Holds 3D pictures to those of Nokia's engine. They are not part of the project, so these cases
// are hidden and CTest names them. Set SCENES_3D_OUTPUT to a folder to keep what was drawn.

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>

#include "base/files.h"
#include "graphics/image.h"
#include "graphics/png.h"
#include "java/guest.h"
#include "suite/suite_files.h"
#include "support/catch.h"
#include "support/memory_resources.h"
#include "support/test_phone.h"

namespace candybar::jvm {
namespace {

namespace fs = std::filesystem;

struct Difference {
  double strayShare = 0;
  double meanOfChannels = 0;
  double brighterShare = 0;  // Of pixels that are stray because ours is the brighter.
};

// Two right rasterisers differ at edges, and more so where textures are small or triangles many.
constexpr Difference toleranceOfFeatures{0.002, 1.5};
constexpr Difference toleranceOfDetail{0.01, 3};

// The engine drew through Mesa's OpenGL ES, which does not clamp lit colours as JSR 184 demands. So
// these pictures are too bright where the light exceeds 1. Each has how far it lies from the same
// engine's picture with clamping. Ours may be darker by that much more, but not brighter.
const std::map<std::string, Difference> overexposures{
    {"bench-skin", {0.0097, 0.22}},
    {"bench-skin-100", {0.0115, 0.23}},
    {"flat-shading", {0.0074, 0.08}},
    {"material", {0.0176, 0.91}},
    {"menu-lowrider-86521647-t0", {0.1316, 4.62}},
    {"specular", {0.0035, 0.10}},
};

int channelAt(const Bitmap& bitmap, int x, int y, int channel) {
  x = std::clamp(x, 0, bitmap.size.width - 1);
  y = std::clamp(y, 0, bitmap.size.height - 1);
  return static_cast<int>(bitmap.pixels[y * bitmap.size.width + x] >> 8 * channel & 0xff);
}

// 1 if the value is well above the range of the nine pixels around (x, y), and -1 if well below.
int strayOf(int value, const Bitmap& other, int x, int y, int channel) {
  constexpr int slack = 8;
  if (std::abs(value - channelAt(other, x, y, channel)) <= slack) return 0;
  int least = 255;
  int most = 0;
  for (int i = 0; i < 9; ++i) {
    const int neighbour = channelAt(other, x + i % 3 - 1, y + i / 3 - 1, channel);
    least = std::min(least, neighbour);
    most = std::max(most, neighbour);
  }
  return int{value > most + slack} - int{value < least - slack};
}

Difference differenceOf(const Bitmap& ours, const Bitmap& theirs) {
  const double share = 1 / static_cast<double>(ours.size.area());
  Difference difference;
  for (int i = 0; i < ours.size.area(); ++i) {
    if (ours.pixels[i] == theirs.pixels[i]) continue;
    const int x = i % ours.size.width;
    const int y = i / ours.size.width;
    bool isBrighter = false;
    bool isDarker = false;
    for (int channel = 0; channel < 3; ++channel) {
      const int our = channelAt(ours, x, y, channel);
      const int their = channelAt(theirs, x, y, channel);
      difference.meanOfChannels += std::abs(our - their) * share / 3;
      for (const int stray :
           {strayOf(our, theirs, x, y, channel), -strayOf(their, ours, x, y, channel)}) {
        isBrighter |= stray > 0;
        isDarker |= stray < 0;
      }
    }
    if (isBrighter || isDarker) difference.strayShare += share;
    if (isBrighter) difference.brighterShare += share;
  }
  return difference;
}

fs::path folderOrSkip(const char* variable, const char* inside, std::string_view what) {
  const char* folder = std::getenv(variable);
  if (folder == nullptr || !fs::is_directory(fs::path(folder) / inside)) {
    std::cout << "Skipped: " << variable << " does not name the folder of " << what << ".\n";
    std::exit(77);
  }
  return fs::path(folder) / inside;
}

std::vector<fs::path> picturesIn(const char* inside) {
  std::vector<fs::path> pictures = entriesOf(folderOrSkip("SCENES_3D", inside, "3D scenes"));
  std::erase_if(pictures, [](const fs::path& path) { return !hasExtension(path, ".png"); });
  REQUIRE_FALSE(pictures.empty());
  return pictures;
}

// Left behind by scenes_3d.py.
Suite scenesSuite() {
  return readSuite(fs::path(CANDYBAR_JAR_FOLDER) / "Scenes3D.jar");
}

void checkPicture(Suite suite, const fs::path& picture, Difference tolerance) {
  INFO(picture.filename());
  const std::string scene = suite.properties["Scene"];
  TestPhone test(guestFor("Scenes3D"), {}, std::move(suite));
  test.play("", 60'000);
  CHECK_THAT(test.output, Catch::Matchers::EndsWith("DONE " + scene + "\n"));

  const Image& screen = test.phone.screen();
  const Bitmap actual{screen.size(), {screen.pixels().begin(), screen.pixels().end()}};
  const Bitmap expected = decodeImage(readFile(picture));
  REQUIRE(actual.size == expected.size);
  const Difference difference = differenceOf(actual, expected);
  fmt::print("{}: {:.3f}% stray, {:.2f} apart\n", picture.stem().string(),
             difference.strayShare * 100, difference.meanOfChannels);
  const auto known = overexposures.find(picture.stem().string());
  const Difference excess = known != overexposures.end() ? known->second : Difference{};
  CHECK(difference.brighterShare <= tolerance.strayShare);
  CHECK(difference.strayShare <= tolerance.strayShare + excess.strayShare);
  CHECK(difference.meanOfChannels <= tolerance.meanOfChannels + excess.meanOfChannels);
  if (const char* output = std::getenv("SCENES_3D_OUTPUT")) {
    writeFile(output / picture.filename(), encodePng(actual.size, actual.pixels));
  }
  CHECK(test.phone.powerOff() == 0);
}

}  // namespace

// NAME.png is that scene, and NAME-100.png is its hundredth frame.
TEST_CASE("The 3D scenes look as on Nokia's engine", "[.scenes-3d]") {
  for (const fs::path& picture : picturesIn("frames")) {
    Suite suite = scenesSuite();
    std::string scene = picture.stem().string();
    if (scene.ends_with("-100")) {
      scene.erase(scene.rfind('-'));
      suite.properties["Frames"] = "100";
    }
    suite.properties["Scene"] = scene;
    const bool hasDetail = scene == "tex-mipmap" || scene.starts_with("bench-");
    checkPicture(suite, picture, hasDetail ? toleranceOfDetail : toleranceOfFeatures);
  }
}

// NAME-t500.png is m3g-world/NAME.m3g at the time 500. Files that it refers to are in beside/NAME.
TEST_CASE("Real models look as on Nokia's engine", "[.models-3d]") {
  const std::vector<fs::path> pictures = picturesIn("frames/models");
  const fs::path models = folderOrSkip("CANDYBAR_3D_FILES", "m3g-world", "3D models");
  Suite suite = scenesSuite();
  const auto resources = std::make_shared<MemoryResources>();
  for (const std::string& path : suite.resources->list()) {
    resources->files[path] = *suite.resources->read(path);
  }
  suite.resources = resources;
  suite.properties["Scene"] = "model";
  suite.properties["Model"] = "/model.m3g";
  for (const fs::path& picture : pictures) {
    const std::string name = picture.stem().string();
    const std::size_t split = name.rfind("-t");
    const std::string model = name.substr(0, split);
    resources->files["/model.m3g"] = readFile(models / (model + ".m3g"));
    for (const fs::path& file : entriesOf(models.parent_path() / "beside" / model)) {
      resources->files["/" + file.filename().string()] = readFile(file);
    }
    suite.properties["Time"] = name.substr(split + 2);
    checkPicture(suite, picture, toleranceOfDetail);
  }
}

}  // namespace candybar::jvm
