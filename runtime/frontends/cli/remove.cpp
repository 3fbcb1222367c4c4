#include <fmt/core.h>

#include "base/errors.h"
#include "base/phrases.h"
#include "cli/commands.h"
#include "player/library/builds.h"

namespace candybar {
namespace {

struct RemoveArguments {
  std::string name;
  std::filesystem::path dataDir;
  bool purge = false;
};

int purgeRemovedSuite(const DataFolder& data, const RemoveArguments& arguments) {
  const auto suite = data.findRemoved(arguments.name);
  if (!suite) {
    throw UsageError(arguments.name +
                     ": no such installed suite. `candybar list` shows them, with the bundled "
                     "ones, which cannot be removed");
  }
  if (!arguments.purge) {
    throw UsageError(arguments.name +
                     ": already removed. With --purge, its saves and settings are deleted too");
  }
  library::removeSuite(data, *suite, true);
  fmt::print("Deleted the saves and settings of {}\n", inOneLine(suite->name));
  return 0;
}

int removeSuite(const RemoveArguments& arguments) {
  const DataFolder data(arguments.dataDir);
  const auto suite = data.findInstalled(arguments.name);
  if (!suite) return purgeRemovedSuite(data, arguments);
  library::removeSuite(data, *suite, arguments.purge);
  fmt::print("Removed {}, {} its saves and settings\n", inOneLine(suite->name),
             arguments.purge ? "with" : "keeping");
  return 0;
}

}  // namespace

void addRemoveCommand(CLI::App& app) {
  const auto arguments = std::make_shared<RemoveArguments>();
  CLI::App& command = *app.add_subcommand("remove", "Take an installed suite out of the library");
  addArgument(command, "NAME", arguments->name, "As `candybar list` shows it");
  command.add_flag("--purge", arguments->purge,
                   "Delete its saves and settings too, also after an earlier remove");
  addDataDirOption(command, arguments->dataDir);
  setAction(command, [arguments] { return removeSuite(*arguments); });
}

}  // namespace candybar
