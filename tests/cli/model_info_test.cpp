#include <algorithm>

#include "base/files.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/process.h"

namespace candybar {

TEST_CASE("info prints a model's tree, and says what is wrong with a bad one", "[m3g]") {
  const std::string model = readFile(sourceFolder() / "tests/fuzz/inputs/m3g/seed-every-class.m3g");
  ScratchFolder folder;
  folder.write("ship.M3G", model);
  folder.write("cut.m3g", model.substr(0, model.size() - 1));

  const ProcessResult ship = runCandybar({"info", "ship.M3G"}, folder.path());
  CHECK(ship.status == 0);
  std::string rows = ship.out;
  rows.erase(
      std::unique(rows.begin(), rows.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
      rows.end());
  // The positions span 600, 600 and 9, with a scale of 1/8 and a bias of 1, 2, 3.
  CHECK_THAT(rows, ContainsSubstring("\nWorld #29 6 2×1 75 × 75 × 1.125 1, 2, 3.562 900 ms\n"));
  CHECK_THAT(rows,
             ContainsSubstring("\n MorphingMesh #21 2 4 2×1 75 × 75 × 1.125 1, 2, 3.562 500 ms\n"));
  CHECK_THAT(rows, ContainsSubstring("\nKeyframeSequence 3 5\n"));

  const ProcessResult cut = runCandybar({"info", "cut.m3g"}, folder.path());
  CHECK(cut.status == 1);
  CHECK_THAT(cut.err, ContainsSubstring("cut.m3g: its header gives a size of"));
}

}  // namespace candybar
