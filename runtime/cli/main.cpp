#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/errors.h"
#include "cli/commands.h"
#include "launch/console.h"

namespace candybar {
namespace {

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;

// Carries an action's status out through CLI11.
struct Exit {
  int status;
};

void addCommands(CLI::App& app) {
  addRunCommand(app);
  addMapCommand(app);
  addNewCommand(app);
  addPackCommand(app);
  addManagerCommands(app);
  addCheckCommand(app);
  addTestCommand(app);
}

// `candybar SUITE` is short for `candybar run SUITE`.
bool impliesRun(const CLI::App& app, const std::string& first) {
  const auto named = [&](const CLI::App* command) { return command->check_name(first); };
  return app.get_subcommands(named).empty() && app.get_option_no_throw(first) == nullptr;
}

int runCommandLine(std::vector<std::string> arguments) {
  CLI::App app("Candybar, a J2ME (MIDP 2.0) phone emulator.", "candybar");
  app.set_version_flag("--version", "candybar " CANDYBAR_VERSION);
  app.footer(
      "`candybar` alone opens the application list, and `candybar SUITE` is short for\n`candybar "
      "run SUITE`. Every command takes --help.");
  app.require_subcommand(1);
  app.get_formatter()->column_width(28);
  addCommands(app);

  if (arguments.empty() || impliesRun(app, arguments.front())) {
    arguments.insert(arguments.begin(), "run");
    app.get_subcommand("run")->get_option("SUITE")->required(false);
  }
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const Exit& exit) {
    return exit.status;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usageStatus;
  }
  return 0;
}

}  // namespace

int forEachFile(const std::vector<std::filesystem::path>& files,
                const std::function<bool(const std::filesystem::path&)>& action) {
  int status = 0;
  for (const std::filesystem::path& file : files) {
    try {
      if (!action(file)) status = std::max(status, failureStatus);
    } catch (const FileError& error) {
      printDiagnostic(error.what());
      status = std::max(status, failureStatus);
    } catch (const UsageError& error) {
      printDiagnostic(error.what());
      status = usageStatus;
    }
  }
  return status;
}

void setAction(CLI::App& command, std::function<int()> action) {
  command.callback([action = std::move(action)] { throw Exit{action()}; });
}

}  // namespace candybar

int main(int argc, char** argv) {
  try {
    return candybar::runCommandLine({argv + 1, argv + argc});
  } catch (const candybar::UsageError& error) {
    candybar::printDiagnostic(error.what());
    return candybar::usageStatus;
  } catch (const std::exception& error) {
    candybar::printDiagnostic(error.what());
    return candybar::failureStatus;
  }
}
