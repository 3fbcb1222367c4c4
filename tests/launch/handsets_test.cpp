#include "launch/guess/handsets.h"

#include <set>

#include "base/text.h"
#include "launch/guess/names.h"
#include "support/catch.h"

namespace candybar::guess {
namespace {

TEST_CASE("No model is tabled twice") {
  std::set<std::pair<std::string_view, std::string>> seen;
  for (const Model& model : Model::all()) {
    CAPTURE(model.name);
    CHECK(seen.emplace(model.device, toLowerAscii(model.name)).second);
  }
}

TEST_CASE("A file that is named after a profile gets that profile") {
  for (const Device& device : Device::all()) {
    if (!device.isModel()) continue;
    CAPTURE(device.name);
    const NamedPhone phone = phoneInName("racer-" + std::string(device.name)).value();
    CHECK(&profileOf(*phone.maker, phone.model, phone.screen.value()) == &device);
  }
}

}  // namespace
}  // namespace candybar::guess
