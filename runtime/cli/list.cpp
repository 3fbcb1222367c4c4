#include "cli/commands.h"
#include "cli/table.h"
#include "launch/open_suite.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

int listSuites(const DataFolder& data) {
  TableRows rows{{"NAME", "VERSION", "VENDOR", "SOURCE"}};
  for (const std::filesystem::path& folder : bundledSuites()) {
    const Suite suite = readSuite(folder);
    rows.push_back({suite.name(), suite.property("MIDlet-Version").value_or(""), suite.id.vendor,
                    "bundled as " + folder.filename().string()});
  }
  for (const InstalledSuite& suite : data.installed()) {
    rows.push_back({suite.id.name, suite.version, suite.id.vendor, "installed"});
  }
  printTable(rows);
  return 0;
}

}  // namespace

void addListCommand(CLI::App& app) {
  const auto dataDir = std::make_shared<std::filesystem::path>();
  CLI::App& command = *app.add_subcommand("list", "List the bundled and installed suites");
  addDataDirOption(command, *dataDir);
  setAction(command, [dataDir] { return listSuites(DataFolder(*dataDir)); });
}

}  // namespace candybar
