#include "launch/launch.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "base/errors.h"
#include "base/files.h"
#include "base/text.h"
#include "jvm/guest.h"
#include "launch/open_suite.h"
#include "lua/guest.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

MidletEntry chooseMidlet(const Suite& suite, int number) {
  const std::vector<MidletEntry> midlets = suite.midlets();
  if (midlets.empty()) {
    throw FileError({suite.origin, 0, "is no MIDlet suite: no manifest or JAD gives MIDlet-1"});
  }
  if (number >= 1 && number <= std::ssize(midlets)) return midlets[number - 1];
  std::string choices;
  for (std::size_t i = 0; i < midlets.size(); ++i) {
    choices += fmt::format("{}{} ({})", i == 0 ? "" : ", ", i + 1, midlets[i].name);
  }
  throw UsageError(
      fmt::format("{} has no MIDlet {}, only {}", suite.origin.string(), number, choices));
}

lua::Script mainScript(const Suite& suite, std::string_view module) {
  if (isLoneScript(suite)) return {suite.origin, readFile(suite.origin)};
  if (module.ends_with(".lua")) module.remove_suffix(4);
  if (auto script = lua::findModule(*suite.resources, module)) return std::move(*script);
  throw FileError({suite.origin, 0,
                   fmt::format("has no Java class or Lua module '{}' for its MIDlet", module)});
}

// Nokia's phones scaled a game from this size, as "176,208". They ignored a senseless one.
void takeNokiaScreenHint(const Suite& suite, Settings& settings) {
  auto size = suite.property("Nokia-MIDlet-Original-Display-Size");
  if (!size) return;
  std::ranges::replace(*size, ',', 'x');
  const auto screen = std::ranges::find(SettingInfo::all(), "screen", &SettingInfo::name);
  screen->parse(settings, toLowerAscii(*size));
}

// An attribute "Candybar-NAME" is the suite's own choice for that setting.
void takeHints(const Suite& suite, Settings& settings) {
  for (const SettingInfo& setting : SettingInfo::all()) {
    for (const auto& [name, value] : suite.properties) {
      if (!equalIgnoringCase(name, fmt::format("Candybar-{}", setting.name))) continue;
      try {
        settings.set(setting.name, value);
      } catch (const UsageError& error) {
        throw FileError(
            {suite.origin, 0, fmt::format("in the attribute {}, {}", name, error.what())});
      }
    }
  }
}

}  // namespace

void LaunchRequest::obey(const RecordingHeader& header) {
  midlet = header.midlet;
  for (const auto& [name, value] : header.settings) settings[name] = value;
  properties.insert(header.properties.begin(), header.properties.end());
}

Launch::Launch(const LaunchRequest& request) : suite(openSuite(request.suite)) {
  for (const auto& [name, value] : request.properties) suite.properties[name] = value;
  const MidletEntry midlet = chooseMidlet(suite, request.midlet);
  title = midlet.name;
  isJava = suite.resources->read(midlet.codePath() + ".class").has_value();
  if (isJava) {
    guest = jvm::guestFor(midlet.className);
    // JARs were tested only on phones, which were slower and more forgiving.
    settings.fps = 30;
    settings.strict = false;
  } else {
    guest = lua::guestFor(mainScript(suite, midlet.className));
  }

  if (request.interactive) {
    settings.seed = std::random_device()();
    const auto sinceEpoch = std::chrono::system_clock::now().time_since_epoch();
    settings.date = std::chrono::floor<Milliseconds>(sinceEpoch).count();
  }
  takeNokiaScreenHint(suite, settings);
  takeHints(suite, settings);
  settings.set(request.settings);
}

}  // namespace candybar
