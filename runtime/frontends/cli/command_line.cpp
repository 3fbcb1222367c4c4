#include "cli/command_line.h"

#include <fmt/core.h>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include <unistd.h>
#include "base/errors.h"
#include "base/limits.h"
#include "base/out_of_memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/completion.h"
#include "cli/failed_allocations.h"
#include "host/stop_signals.h"
#include "phone/watchdog.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;

// Carries an action's status out through CLI11.
struct Exit {
  int status;
};

void defineCommandLine(CLI::App& app) {
  app.name("candybar");
  app.description("Candybar, a J2ME (MIDP 2.0) phone emulator.");
  app.set_version_flag("--version", "candybar " CANDYBAR_VERSION);
  app.footer(
      "`candybar` alone opens the library, and `candybar SUITE` is short for\n`candybar "
      "run SUITE`. Every command takes --help.");
  app.require_subcommand(1);
  app.get_formatter()->column_width(28);
  addRunCommand(app);
  addMapCommand(app);
  addNewCommand(app);
  addPackCommand(app);
  addInstallCommand(app);
  addListCommand(app);
  addRemoveCommand(app);
  addInfoCommand(app);
  addConfigCommand(app);
  addSavesCommand(app);
  addCheckCommand(app);
  addTestCommand(app);
  addDebugCommand(app);
}

// `candybar SUITE` is short for `candybar run SUITE`.
bool impliesRun(const CLI::App& app, const std::string& first) {
  const auto named = [&](const CLI::App* command) { return command->check_name(first); };
  return app.get_subcommands(named).empty() && app.get_option_no_throw(first) == nullptr;
}

// `candybar instal game.jar` has one word too many for a run, but the fault is in the first.
void refuseMistypedCommand(const std::string& first) {
  const CommandInfo program = describeCommandLine();
  std::vector<std::string_view> names(program.commands.size());
  std::ranges::transform(program.commands, names.begin(), &CommandInfo::name);
  // By its spelling, "uninstall" would lead to the opposite command.
  const bool takesAway = first.starts_with("unin") || first == "delete" || first == "rm";
  const bool starts = first == "play" || first == "open" || first == "start";
  const auto near = takesAway ? "remove" : starts ? "run" : closestWord(first, names);
  if (!near || isPresent(first)) return;
  throw UsageError(fmt::format("{}: no such command (did you mean '{}'?)", first, *near));
}

// `candybar --data-dir=DIR list` is no run of a suite called "list".
void moveCommandToFront(const CLI::App& app, std::vector<std::string>& arguments) {
  std::size_t index = 0;
  while (index < arguments.size() && arguments[index].starts_with("--")) {
    const std::string& word = arguments[index];
    const std::string name = word.substr(0, word.find('='));
    const CLI::Option* option = app.get_subcommand("run")->get_option_no_throw(name);
    if (option == nullptr) return;
    const bool valueFollows = name == word && option->get_items_expected_max() > 0;
    index += valueFollows ? 2 : 1;
  }
  if (index >= arguments.size() || impliesRun(app, arguments[index])) return;
  if (isPresent(arguments[index])) return;
  const auto command = arguments.begin() + static_cast<std::ptrdiff_t>(index);
  std::rotate(arguments.begin(), command, command + 1);
}

// Most settings have no option of their own, but users try `--fullscreen` and `--scale 3`.
void refuseSettingAsOption(const CLI::App& app) {
  for (const CLI::App* command : app.get_subcommands()) {
    if (command->get_option_no_throw("--set") == nullptr) continue;
    for (const std::string& extra : command->remaining()) {
      const std::string option = extra.substr(0, extra.find('='));
      if (!option.starts_with("--")) continue;
      if (const SettingInfo* setting = SettingInfo::named(option.substr(2))) {
        throw UsageError(fmt::format("{}: no such option; use --set {}=VALUE, which takes {}",
                                     option, setting->name, setting->accepts));
      }
    }
  }
}

int explainWrongUsage(const CLI::App& app, const CLI::ParseError& error) {
  const auto lacksCommand = [](const CLI::App* group) {
    return group->get_require_subcommand_min() > 0 && group->get_subcommands().empty();
  };
  if (error.get_exit_code() != 0 && std::ranges::any_of(app.get_subcommands(), lacksCommand)) {
    printDiagnostic(trim(app.help()));
    return usageStatus;
  }
  return app.exit(error) == 0 ? 0 : usageStatus;
}

int obey(std::vector<std::string> arguments) {
  if (arguments.size() > 1 && arguments.front() == "--complete") {
    printCompletions(describeCommandLine(), std::span(arguments).subspan(1));
    return 0;
  }
  CLI::App app;
  defineCommandLine(app);
  if (!arguments.empty() && arguments.front() == "help" && !isPresent("help")) {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  moveCommandToFront(app, arguments);
  const bool isImplied = arguments.empty() || impliesRun(app, arguments.front());
  if (isImplied) {
    arguments.insert(arguments.begin(), "run");
    app.get_subcommand("run")->get_option("SUITE")->required(false);
  }
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const Exit& exit) {
    return exit.status;
  } catch (const CLI::ExtrasError& error) {
    refuseSettingAsOption(app);
    if (isImplied) refuseMistypedCommand(arguments.at(1));
    return explainWrongUsage(app, error);
  } catch (const CLI::ParseError& error) {
    return explainWrongUsage(app, error);
  }
  return 0;
}

// A pipe whose reader has gone, as with `| head`, is no failure, and nor is a closed terminal.
void finishOutput() {
  const bool failed = std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
  std::error_code ignored;
  if (!failed || std::filesystem::is_fifo("/dev/stdout", ignored) || stopSignalCame()) return;
  throw std::runtime_error("cannot write to standard output");
}

// Has the program end, with status 1, if a MIDlet stays in a call that the watchdog cannot halt.
void exitWhenStuck() {
  // It runs in a signal handler, so it takes no lock.
  const auto exitAtOnce = [] {
    constexpr std::string_view text = "the MIDlet is stuck in a call that cannot be interrupted\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
    _exit(1);
  };
  Watchdog::setStuckHandler(exitAtOnce, std::chrono::seconds(limits::stuckCallSeconds));
}

OptionInfo describeOption(const CLI::Option& option) {
  OptionInfo info{.help = option.get_description(),
                  .required = option.get_required(),
                  .repeats = option.get_expected_max() > 1};
  for (const std::string& name : option.get_snames()) info.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) info.names.push_back("--" + name);
  if (option.get_positional()) {
    info.value = option.get_name();
  } else if (option.get_items_expected_max() > 0) {
    info.value = option.get_type_name();
  }
  return info;
}

CommandInfo describeCommand(const CLI::App& command) {
  CommandInfo info{.name = command.get_name(), .help = command.get_description()};
  for (const CLI::Option* option : command.get_options()) {
    (option->get_positional() ? info.arguments : info.options).push_back(describeOption(*option));
  }
  for (const CLI::App* inner : command.get_subcommands([](const CLI::App*) { return true; })) {
    info.commands.push_back(describeCommand(*inner));
  }
  return info;
}

}  // namespace

int runCommandLine(std::vector<std::string> arguments) {
  explainFailedAllocations();
  exitWhenStuck();
  try {
    const int status = obey(std::move(arguments));
    finishOutput();
    return status;
  } catch (const UsageError& error) {
    printDiagnostic(error.what());
    return usageStatus;
  } catch (const std::exception& error) {
    printDiagnostic(messageOf(error));
    return failureStatus;
  }
}

CommandInfo describeCommandLine() {
  CLI::App app;
  defineCommandLine(app);
  return describeCommand(app);
}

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
