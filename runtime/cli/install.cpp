#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/phrases.h"
#include "base/text.h"
#include "cli/commands.h"

namespace candybar {
namespace {

struct InstallArguments {
  std::vector<std::filesystem::path> files;
  std::filesystem::path dataDir;
};

std::string nameAndVersion(const InstalledSuite& suite) {
  return inOneLine(trim(suite.id.name + " " + suite.version));
}

void installOne(const DataFolder& data, const std::string& file) {
  const Launch launch({.suite = file});  // What cannot start must not replace what can.
  const std::vector<InstalledSuite> before = data.installed();
  const InstalledSuite suite = data.install(launch.suite);
  const auto old = std::ranges::find(before, suite.id, &InstalledSuite::id);
  if (old == before.end()) {
    fmt::print("Installed {}\n", nameAndVersion(suite));
  } else {
    fmt::print("Installed {} in place of {}, keeping its saves and settings\n",
               nameAndVersion(suite), nameAndVersion(*old));
  }
}

int installAll(const InstallArguments& arguments) {
  const DataFolder data(arguments.dataDir);
  return forEachFile(arguments.files, [&](const std::filesystem::path& file) {
    installOne(data, file);
    return true;
  });
}

}  // namespace

void addInstallCommand(CLI::App& app) {
  const auto arguments = std::make_shared<InstallArguments>();
  CLI::App& command = *app.add_subcommand("install", "Put suites on the phone, or upgrade them");
  command.add_option("FILE", arguments->files, "A .jar, .jad or .lua file, or a folder")
      ->required()
      ->type_name("");
  addDataDirOption(command, arguments->dataDir);
  setAction(command, [arguments] { return installAll(*arguments); });
}

}  // namespace candybar
