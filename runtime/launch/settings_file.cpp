#include "launch/settings_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/phrases.h"
#include "base/text.h"
#include "base/text_encoding.h"

namespace candybar {
namespace {

constexpr int settingsFormatVersion = 1;

void checkSettingsFormat(std::string_view value) {
  const auto version = parseNumber<int>(value);
  if (!version) throw UsageError(fmt::format("format takes a number, not '{}'", value));
  if (*version > settingsFormatVersion) {
    throw UsageError(fmt::format("settings of format {} need a newer Candybar", *version));
  }
}

std::string_view unquoted(std::string_view value) {
  const bool isQuoted = value.size() >= 2 && value.front() == '"' && value.back() == '"';
  return isQuoted ? value.substr(1, value.size() - 2) : value;
}

void parseSettingLine(std::string_view line, SettingTexts& settings) {
  // A "#" with no space before it can be the name of a key.
  line = trim(line.substr(0, std::min(line.find(" #"), line.find("\t#"))));
  if (line.empty() || line.starts_with('#')) return;
  const std::size_t separator = line.find_first_of("=:");
  if (separator == std::string_view::npos) {
    throw UsageError(fmt::format("expected NAME = VALUE, not '{}'", printable(line)));
  }
  const std::string name = toLowerAscii(trim(line.substr(0, separator)));
  const std::string_view value = unquoted(trim(line.substr(separator + 1)));
  if (value.empty()) return;  // As on the command line, no value means unset.
  if (name == "format") return checkSettingsFormat(value);
  Settings().set(name, value);
  settings[name] = value;
}

}  // namespace

SettingTexts parseSettingsFile(std::string_view bytes, const std::string& file) {
  if (const auto problem = encodingProblem(bytes)) throw FileError({file, 1, *problem});
  const std::string text = decodeTextFile(bytes);
  SettingTexts settings;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    try {
      parseSettingLine(line, settings);
    } catch (const UsageError& error) {
      throw FileError({file, number, error.what()});
    }
  }
  return settings;
}

std::string formatSettingsFile(const SettingTexts& settings, std::string_view suiteName) {
  std::string text = fmt::format("# Candybar's settings for {}\nformat = {}\n",
                                 inOneLine(suiteName), settingsFormatVersion);
  for (const auto& [name, value] : settings) text += fmt::format("{} = {}\n", name, value);
  return text;
}

SettingTexts withoutEmulation(SettingTexts settings) {
  for (const SettingInfo& setting : SettingInfo::all()) {
    if (setting.changesEmulation) settings.erase(std::string(setting.name));
  }
  return settings;
}

}  // namespace candybar
