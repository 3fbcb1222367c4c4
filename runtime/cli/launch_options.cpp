#include "base/errors.h"
#include "base/text.h"
#include "cli/commands.h"

namespace candybar {
namespace {

void addAssignments(CLI::App& command, const std::string& option, const std::string& help,
                    const std::function<void(std::string_view, std::string_view)>& assign) {
  const auto assignAll = [option, assign](const std::vector<std::string>& assignments) {
    for (const std::string_view assignment : assignments) {
      const std::size_t equals = assignment.find('=');
      if (equals == 0 || equals == std::string_view::npos) {
        throw UsageError(option + " takes KEY=VALUE, not '" + std::string(assignment) + "'");
      }
      assign(trim(assignment.substr(0, equals)), assignment.substr(equals + 1));
    }
  };
  command.add_option_function<std::vector<std::string>>(option, assignAll, help)
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

std::string settingNames() {
  std::string names;
  for (const SettingInfo& setting : SettingInfo::all()) {
    names.append(names.empty() ? "" : ", ").append(setting.name);
  }
  return names;
}

}  // namespace

void addLaunchOptions(CLI::App& command, LaunchRequest& request) {
  const auto set = [&request](std::string_view name, std::string_view value) {
    Settings().set(name, value);  // Refuses a wrong one before anything is opened.
    request.settings[toLowerAscii(name)] = value;
  };
  const auto addSetting = [&](const std::string& name, const char* type, const char* help) {
    command
        .add_option_function<std::string>(
            "--" + name, [=](const std::string& value) { set(name, value); }, help)
        ->type_name(type);
  };

  command.add_option("SUITE", request.suite, "A folder, a file, or the name of a suite")
      ->required()
      ->type_name("");
  command.add_option("--midlet", request.midlet, "Which MIDlet of the suite, from 1")
      ->type_name("N");
  addSetting("screen", "WxH", "The screen's size (default: the suite's hint, or 240x320)");
  addSetting("fps", "N", "The most frames a second (default: 60 for Lua, 30 for Java)");
  addSetting("seed", "N", "Seeds random numbers (default: random in a window, else 1)");
  addAssignments(command, "--set", "Any setting: " + settingNames(), set);
  addAssignments(command, "--property", "Sets an application property",
                 [&request](std::string_view name, std::string_view value) {
                   request.properties[std::string(name)] = value;
                 });
}

}  // namespace candybar
