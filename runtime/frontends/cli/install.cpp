#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "base/errors.h"
#include "base/phrases.h"
#include "base/text.h"
#include "cli/commands.h"
#include "player/library/importer.h"
#include "player/warnings.h"

namespace candybar {
namespace {

struct InstallArguments {
  std::vector<std::filesystem::path> files;
  std::filesystem::path dataDir;
};

std::string nameAndVersion(const InstalledSuite& suite) {
  return inOneLine(trim(suite.name + " " + suite.version));
}

void sayInstalled(const Installation& done) {
  const InstalledSuite& suite = done.suite;
  const std::vector<InstalledSuite>& namesakes = done.namesakes;
  const std::ptrdiff_t others = std::ssize(namesakes) - 1;
  const auto index =
      std::ranges::find(namesakes, suite.id, &InstalledSuite::id) - namesakes.begin();
  std::string line = "Installed " + nameAndVersion(suite);
  if (others > 0) line += " as " + inOneLine(uniqueNamesOf(namesakes).at(index));
  if (done.replaced) {
    line += fmt::format(" in place of {}, keeping its saves and settings",
                        nameAndVersion(*done.replaced));
  } else if (others > 0) {
    line += fmt::format(" beside {} of that name", counted(others, "other"));
  }
  fmt::print("{}\n", line);
  std::fflush(stdout);  // So that it keeps its place among the errors.
}

// Few suites need this, so a launch is made only for them.
void warnOfEncoding(const DataFolder& data, const library::Outcome& outcome) {
  try {
    Launch launch({.suite = outcome.installation->suite.jar.string(),
                   .dataDir = data.root(),
                   .onlyReads = true,
                   .triesJar = false});
    launch.suite.origin = outcome.file;
    printWarnings(launch);
  } catch (const std::runtime_error& error) {
    printDiagnostic(error.what());
  }
}

int installAll(const InstallArguments& arguments) {
  using enum library::Outcome::Kind;
  const DataFolder data(arguments.dataDir);
  int status = 0;
  std::int64_t added = 0;
  std::int64_t skipped = 0;
  library::ImportProgress progress;
  library::importSuites(data, arguments.files, progress, [&](const library::Outcome& outcome) {
    if (outcome.hasUndecodableAttribute) {
      warnOfEncoding(data, outcome);
    } else if (!outcome.message.empty()) {
      printDiagnostic(outcome.message);
    }
    if (outcome.installation) sayInstalled(*outcome.installation);
    ++(outcome.kind == installed ? added : skipped);
    status = std::max(status, outcome.kind == missing ? 2 : outcome.kind == failed ? 1 : 0);
  });
  if (progress.found > arguments.files.size() && skipped > 0) {
    printDiagnostic(
        fmt::format("{} installed, {} skipped", counted(added, "suite"), counted(skipped, "file")));
  }
  return added == 0 ? std::max(status, 1) : status;
}

}  // namespace

void addInstallCommand(CLI::App& app) {
  const auto arguments = std::make_shared<InstallArguments>();
  CLI::App& command = *app.add_subcommand("install", "Add suites to the library, or upgrade them");
  addArgument(command, "FILE", arguments->files,
              "A suite, or a folder or a ZIP with suites at any depth");
  addDataDirOption(command, arguments->dataDir);
  setAction(command, [arguments] { return installAll(*arguments); });
}

}  // namespace candybar
