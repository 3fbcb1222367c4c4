#include "suite/pack.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/manager_commands.h"

namespace candybar {
namespace {

struct PackArguments {
  LaunchRequest source;
  std::filesystem::path output;
};

int packToFile(const PackArguments& arguments) {
  const std::filesystem::path& output = arguments.output;
  if (!hasExtension(output, ".jar")) throw UsageError(output.string() + ": must end in .jar");
  // What cannot start is not worth handing out.
  const Suite suite = Launch(arguments.source).suite;
  std::error_code ignored;
  if (std::filesystem::equivalent(suite.origin, output, ignored)) {
    throw UsageError(output.string() + ": cannot be packed into itself");
  }
  const std::string jar = packSuite(suite);
  writeFile(output, jar);
  fmt::print("Wrote {} ({} bytes)\n", printable(output.string()), jar.size());
  return 0;
}

}  // namespace

void addPackCommand(CLI::App& app) {
  const auto arguments = std::make_shared<PackArguments>();
  CLI::App& command = *app.add_subcommand("pack", "Put a suite into one file to hand out");
  addSuiteArgument(command, "SUITE", arguments->source.suite,
                   "A folder, a .lua file or a bundled suite");
  command.add_option("-o,--output", arguments->output, "The file to write")
      ->required()
      ->type_name("FILE.jar");
  setAction(command, [arguments] { return packToFile(*arguments); });
}

}  // namespace candybar
