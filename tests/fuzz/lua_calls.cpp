#include <fmt/core.h>

#include "base/files.h"
#include "lua/guest.h"
#include "random_calls.h"
#include "suite/suite_files.h"
#include "support/folders.h"

namespace candybar::fuzz {

GuestFactory randomLuaCalls(const CallPlan& plan) {
  std::string paths;
  for (const std::string& path : plan.resources->list()) paths += fmt::format("'{}', ", path);
  auto& files = plan.resources->files;
  files["/plan.lua"] = fmt::format(
      "return {{ seed = {}, calls = {}, isTraced = {}, files = {{ {} }}, model = '{}' }}",
      plan.seed, plan.calls, plan.isTraced, paths, plan.model);
  for (const std::filesystem::path& file : entriesOf(sourceFolder() / "definitions")) {
    if (hasExtension(file, ".lua")) files["/definitions"] += readFile(file);
  }
  const std::filesystem::path script = sourceFolder() / "tests/fuzz/lua_calls.lua";
  return lua::guestFor({script, readFile(script)}, std::chrono::seconds(60));
}

}  // namespace candybar::fuzz
