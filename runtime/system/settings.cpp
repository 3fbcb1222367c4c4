#include "system/settings.h"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <ctime>
#include <limits>

#include "base/errors.h"
#include "base/limits.h"
#include "base/text.h"
#include "system/bindings.h"
#include "system/device.h"

namespace candybar {
namespace {

template <class Number>
bool parseInRange(Number& target, std::string_view text, Number least, Number most) {
  const auto number = parseNumber<Number>(trim(text));
  if (!number || *number < least || *number > most) return false;
  target = *number;
  return true;
}

template <auto field, auto least, auto most>
constexpr SettingInfo numberSetting(std::string_view name, std::string_view accepts,
                                    bool changesEmulation) {
  return {name, accepts, changesEmulation,
          [](Settings& settings, std::string_view text) {
            return parseInRange(settings.*field, text, least, most);
          },
          [](const Settings& settings) { return std::to_string(settings.*field); }};
}

template <bool Settings::* field>
constexpr SettingInfo switchSetting(std::string_view name, bool changesEmulation) {
  return {name, "on or off", changesEmulation,
          [](Settings& settings, std::string_view text) {
            const bool on = text == "on" || text == "true" || text == "yes" || text == "1";
            const bool off = text == "off" || text == "false" || text == "no" || text == "0";
            if (on || off) settings.*field = on;
            return on || off;
          },
          [](const Settings& settings) { return std::string(settings.*field ? "on" : "off"); }};
}

bool parseScreen(Settings& settings, std::string_view text) {
  const auto sides = split(text, 'x');
  Size size;
  const auto parseSide = [](int& side, std::string_view digits) {
    return parseInRange(side, digits, limits::minScreenSide, limits::maxScreenSide);
  };
  if (sides.size() != 2 || !parseSide(size.width, sides[0]) || !parseSide(size.height, sides[1])) {
    return false;
  }
  settings.screen = size;
  return true;
}

std::string formatScreen(const Settings& settings) {
  return fmt::format("{}x{}", settings.screen.width, settings.screen.height);
}

bool parseDate(Settings& settings, std::string_view text) {
  std::string whole(text.substr(0, text.find_first_of(".z")));
  std::ranges::replace(whole, 't', ' ');
  std::string_view fraction = text.substr(whole.size());
  if (fraction.ends_with('z')) fraction.remove_suffix(1);
  int milliseconds = 0;
  if (!fraction.empty() &&
      (fraction.size() != 4 || !parseInRange(milliseconds, fraction.substr(1), 0, 999))) {
    return false;
  }
  for (const char* format : {"%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M", "%Y-%m-%d"}) {
    std::tm fields{};
    const char* end = strptime(whole.c_str(), format, &fields);
    if (end == nullptr || *end != '\0') continue;
    const int day = fields.tm_mday;
    const std::int64_t seconds = timegm(&fields);
    if (seconds < 0 || fields.tm_mday != day) return false;  // timegm moves 30 February on.
    settings.date = seconds * 1000 + milliseconds;
    return true;
  }
  return false;
}

std::string formatDate(const Settings& settings) {
  const std::time_t seconds = settings.startDate() / 1000;
  std::tm fields{};
  gmtime_r(&seconds, &fields);
  return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}", fields.tm_year + 1900,
                     fields.tm_mon + 1, fields.tm_mday, fields.tm_hour, fields.tm_min,
                     fields.tm_sec, settings.startDate() % 1000);
}

bool parseDevice(Settings& settings, std::string_view text) {
  const auto found = std::ranges::find(Device::all(), text, &Device::name);
  if (found == Device::all().end()) return false;
  settings.device = &*found;
  return true;
}

std::string formatDevice(const Settings& settings) {
  return std::string(settings.device->name);
}

bool parseEncoding(Settings& settings, std::string_view text) {
  const std::string name(text);
  iconv_t converter = iconv_open("UTF-8", name.c_str());
  if (name.empty() || reinterpret_cast<std::intptr_t>(converter) == -1) return false;
  iconv_close(converter);
  settings.encoding = name;
  return true;
}

std::string formatEncoding(const Settings& settings) {
  return settings.encoding;
}

bool parseKeys(Settings& settings, std::string_view text) {
  const auto bindings = Bindings::parse(text);
  if (bindings) settings.keys = bindings->changes();
  return bindings.has_value();
}

std::string formatKeys(const Settings& settings) {
  return settings.keys;
}

constexpr SettingInfo settingTable[] = {
    {"date", "a date in UTC, as 2007-06-29 or 2007-06-29T18:00:00", true, parseDate, formatDate},
    {"device", "nokia, sony-ericsson, samsung, motorola or siemens", true, parseDevice,
     formatDevice},
    switchSetting<&Settings::diagonals>("diagonals", false),
    {"encoding", "a character set, such as ISO-8859-1, UTF-8, windows-1251 or GBK", true,
     parseEncoding, formatEncoding},
    numberSetting<&Settings::fps, 1, 1000>("fps", "a number from 1 to 1000", true),
    switchSetting<&Settings::fullScreen>("fullscreen", false),
    switchSetting<&Settings::inspector>("inspector", false),
    switchSetting<&Settings::keypad>("keypad", false),
    {"keys", "controls with their keys, as fire:z+pad-a,soft1:left-shift", false, parseKeys,
     formatKeys},
    switchSetting<&Settings::mute>("mute", false),
    numberSetting<&Settings::scale, 0, 16>("scale", "a number from 1 to 16, or 0 to fit", false),
    {"screen", "WIDTHxHEIGHT, each from 16 to 2048", true, parseScreen, formatScreen},
    numberSetting<&Settings::seed, 0U, std::numeric_limits<std::uint32_t>::max()>(
        "seed", "a number from 0 to 4294967295", true),
    switchSetting<&Settings::strict>("strict", true),
    switchSetting<&Settings::vibration>("vibration", false),
    numberSetting<&Settings::volume, 0, 100>("volume", "a number from 0 to 100", false),
};

}  // namespace

std::span<const SettingInfo> SettingInfo::all() {
  return settingTable;
}

void Settings::set(std::string_view name, std::string_view value) {
  std::string names;
  for (const SettingInfo& setting : settingTable) {
    if (equalIgnoringCase(setting.name, trim(name))) {
      if (setting.parse(*this, toLowerAscii(trim(value)))) return;
      throw UsageError(fmt::format("{} takes {}, not '{}'", setting.name, setting.accepts, value));
    }
    names.append(names.empty() ? "" : ", ").append(setting.name);
  }
  throw UsageError(fmt::format("there is no setting '{}'; the settings are {}", name, names));
}

void Settings::set(const SettingTexts& texts) {
  for (const auto& [name, value] : texts) set(name, value);
}

SettingTexts Settings::emulationTexts() const {
  SettingTexts texts;
  for (const SettingInfo& setting : settingTable) {
    if (setting.changesEmulation) texts.emplace(setting.name, setting.format(*this));
  }
  return texts;
}

std::int64_t Settings::startDate() const {
  // Games seed their random numbers from the clock, so near seeds get unrelated moments of 2007.
  constexpr std::int64_t firstOf2007 = 1'167'609'600'000;
  constexpr std::uint64_t year = 365ULL * 24 * 60 * 60 * 1000;
  constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
  return date.value_or(firstOf2007 + static_cast<std::int64_t>((seed * goldenRatio >> 8) % year));
}

}  // namespace candybar
