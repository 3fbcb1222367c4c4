// The suite's files, as a script reads them.

#include "base/errors.h"
#include "support/catch.h"
#include "support/test_phone.h"

namespace candybar {
namespace {

class DamagedResources final : public Resources {
  std::vector<std::string> list() const override { return {}; }
  std::string describeResolved(const std::string& path) const override { return path; }
  std::optional<std::string> readResolved(const std::string& path) const override {
    if (path == "/damaged") throw FileError({path, 0, "cannot unpack"});
    return std::nullopt;
  }
};

TEST_CASE("A picture or a sound that is missing or damaged is an IOException") {
  const std::string call =
      GENERATE("midp.Image.createImage(path)", "midp.Manager.createPlayer('resource:' .. path)");
  const std::string script = R"(
    for _, path in ipairs {"/missing", "/damaged"} do
      local _, problem = pcall(function() return )" +
                             call + R"( end)
      print(problem:instanceOf(midp.IOException), problem:getMessage():match(': (.*)'))
    end)";
  CHECK(luaOutput(script, {std::make_shared<DamagedResources>(), {}, "suite"}) ==
        "true\tthe suite has no file /missing\ntrue\t/damaged: cannot unpack\n");
}

}  // namespace
}  // namespace candybar
