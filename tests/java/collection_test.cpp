#include "base/files.h"
#include "jvm/java_guest.h"
#include "jvm/memory/collector.h"
#include "suite/suite_files.h"
#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar::jvm {

TEST_CASE("The tour of MIDP is the same with a collection at every allocation", "[java]") {
  const std::filesystem::path sources = CANDYBAR_TOUR_SOURCES;
  const auto makeGuest = [](Platform& platform) {
    auto guest = std::make_unique<JavaGuest>(platform, "Tour");
    guest->vm().collector().collectAtEveryAllocation();
    return guest;
  };
  TestPhone phone(makeGuest, {}, readSuite(CANDYBAR_TOUR_JAR));
  phone.play(readFile(sources / "input.txt"), 10'000);

  CHECK(phone.output == readFile(sources / "expected.txt"));
  CHECK(phone.failures.empty());
  CHECK(phone.phone.powerOff() == 0);
}

}  // namespace candybar::jvm
