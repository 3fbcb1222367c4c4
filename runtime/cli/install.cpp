#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/errors.h"
#include "base/files.h"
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

void installOne(const DataFolder& data, const Launch& launch) {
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
  std::set<std::pair<std::filesystem::path, std::string>> done;
  return forEachFile(arguments.files, [&](const std::filesystem::path& file) {
    const Launch launch({.suite = file});  // What cannot start must not replace what can.
    // `candybar install *` names a game twice, by its JAD and by its JAR.
    const std::filesystem::path stem = std::filesystem::path(file).replace_extension();
    const bool isPaired = hasExtension(file, ".jad") || hasExtension(file, ".jar");
    if (!isPaired || done.emplace(stem, launch.suite.id.key()).second) installOne(data, launch);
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
