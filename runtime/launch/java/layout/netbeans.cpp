// The settings of NetBeans' Mobility Pack.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "launch/java/layout/layout.h"
#include "launch/java/layout/property_file.h"

namespace candybar::java {
namespace {

constexpr std::array<std::string_view, 7> documentedKeys{
    "src.dir",   "filter.excludes", "libs.classpath",  "javac.encoding",
    "abilities", "debug.level",     "use.preprocessor"};

// People type the file at a project's top, where an IDE writes the one in nbproject/.
bool isTypedByHand(const Layout& layout) {
  return layout.settingsPath == toolkitFile;
}

void warnOfSetting(Layout& layout, std::string message) {
  layout.warnings.emplace_back(layout.hostPathOf(layout.settingsPath).lexically_normal(), 0,
                               std::move(message));
}

// Other tools keep settings there too, so only a key that is nearly one of ours is suspect.
void warnOfMisspeltKeys(Layout& layout, const Properties& settings) {
  for (const auto& [key, value] : settings) {
    if (std::ranges::count(documentedKeys, key) > 0) continue;
    if (const auto meant = closestWord(key, {documentedKeys.begin(), documentedKeys.end()})) {
      warnOfSetting(layout, fmt::format("{} is no setting; did you mean {}?", key, *meant));
    }
  }
}

// To Java, quotes are part of a value. None of ours can begin with one, so they only enclose it.
void removeQuotes(Properties& settings) {
  for (auto& [key, value] : settings) {
    const std::string_view text = trim(value);
    const bool isQuoted =
        text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    if (isQuoted && std::ranges::count(documentedKeys, key) > 0) {
      value = std::string(text.substr(1, text.size() - 2));
    }
  }
}

// The active configuration's settings, such as configs.NAME.abilities, replace the defaults.
Properties activeSettings(const Layout& layout) {
  Properties settings = parsePropertyFile(layout.read(layout.settingsPath).value_or(""));
  settings.merge(
      parsePropertyFile(layout.read("/nbproject/private/private.properties").value_or("")));
  const std::string prefix = "configs." + valueOf(settings, "config.active") + ".";
  Properties active;
  for (const auto& [key, value] : settings) {
    if (key.starts_with(prefix)) active[key.substr(prefix.size())] = value;
  }
  active.merge(settings);
  removeQuotes(active);
  return active;
}

// Replaces each ${key} that is known, as Ant does. The limit ends a key that refers to itself.
std::string expandedSetting(const Properties& settings, std::string_view key) {
  constexpr int mostReplacements = 200;
  std::string value = valueOf(settings, key);
  std::size_t start = value.find("${");
  for (int count = 0; start != std::string::npos && count < mostReplacements; ++count) {
    const std::size_t end = value.find('}', start);
    if (end == std::string::npos) break;
    const auto known = settings.find(value.substr(start + 2, end - start - 2));
    if (known != settings.end()) value.replace(start, end + 1 - start, known->second);
    start = value.find("${", known != settings.end() ? start : end);
  }
  return value;
}

// "Nokia,ScreenWidth=240". A backslash lets a value hold a comma.
Symbols parseAbilities(std::string_view list) {
  std::vector<std::string> items(1);
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (list[i] == ',') {
      items.emplace_back();
      continue;
    }
    if (list.substr(i, 2) == "\\," || list.substr(i, 2) == "\\\\") ++i;
    items.back() += list[i];
  }
  Symbols symbols;
  for (const std::string_view item : items) {
    const std::size_t equals = std::min(item.find('='), item.size());
    symbols.emplace(trim(item.substr(0, equals)),
                    trim(item.substr(std::min(equals + 1, item.size()))));
  }
  symbols.erase("");
  return symbols;
}

// Either separator may be used on any system, so the colon of "C:\lib" must not split.
std::vector<std::string> classPathEntries(std::string list) {
  for (std::size_t i = 1; i + 1 < list.size(); ++i) {
    const bool followsDrive = i == 1 || list[i - 2] == ';';
    const bool isDrive = followsDrive && (list[i + 1] == '\\' || list[i + 1] == '/');
    if (list[i] == ':' && !isDrive) list[i] = ';';
  }
  return itemsOf(list, ";");
}

void addNetBeansLibraries(Layout& layout, const Properties& settings) {
  constexpr std::string_view start = "${libs.";
  constexpr std::string_view end = ".classpath}";
  for (const std::string& entry : classPathEntries(expandedSetting(settings, "libs.classpath"))) {
    if (entry.starts_with(start) && entry.ends_with(end)) {  // It was installed in the IDE.
      layout.missingLibraries.push_back(
          entry.substr(start.size(), entry.size() - start.size() - end.size()));
    } else {
      if (isTypedByHand(layout) && !layout.locate(entry)) {
        warnOfSetting(layout, fmt::format("libs.classpath names '{}', which is not in the project; "
                                          "put / between folders and : between entries",
                                          entry));
      }
      layout.addToClassPath(entry);
    }
  }
}

void addNetBeansSources(Layout& layout, const Properties& settings) {
  const std::string named = expandedSetting(settings, "src.dir");
  std::optional<std::string> path = named.empty() ? std::nullopt : layout.locate(named);
  if (isTypedByHand(layout) && !named.empty() && !path) {
    warnOfSetting(layout, fmt::format("src.dir names '{}', which is not in the project", named));
  }
  const bool isConfigured =
      layout.settingsPath == netBeansFile || settings.contains("filter.excludes");
  if (!path && isConfigured) path = layout.locate("src");
  if (!path || !is_directory(layout.hostPathOf(*path))) return;

  std::string excluded = expandedSetting(settings, "filter.excludes");
  if (valueOf(settings, "filter.exclude.tests") == "true") excluded += ",**/*Test.java,**/test/";
  excluded += ",**/*.form,**/*.mvd,**/*.vmd,**/*.wsclient,**/CVS/";  // The IDE's own.
  if (*path == "/") excluded += ",nbproject/,build/,dist/,build.xml";
  layout.roots.push_back({*path, itemsOf(excluded, ",")});
}

void addNetBeansAttributes(Layout& layout, const Properties& settings) {
  for (const char* key : {"manifest.jad", "manifest.manifest", "manifest.others",
                          "manifest.midlets", "manifest.apipermissions", "manifest.pushregistry"}) {
    layout.attributes.merge(parseJad(expandedSetting(settings, key)));
  }
  layout.attributes.insert(
      {{"MicroEdition-Configuration", valueOf(settings, "platform.configuration")},
       {"MicroEdition-Profile", valueOf(settings, "platform.profile")}});
  std::erase_if(layout.attributes, [](const auto& attribute) {
    const auto& [name, value] = attribute;
    return value.empty() && (name.starts_with("MIDlet-") || name.starts_with("MicroEdition-"));
  });
}

void addCompilerSettings(Layout& layout, const Properties& settings) {
  const std::string configuration = valueOf(settings, "config.active");
  const std::string ownKey = "configs." + configuration + ".javac.encoding";
  layout.encodingPlace = {layout.settingsPath,
                          settings.contains(ownKey) ? ownKey : "javac.encoding"};
  if (const std::string name = valueOf(settings, "javac.encoding"); !name.empty()) {
    layout.encodings["/"] = name;
  }

  layout.preprocesses = !equalIgnoringCase(valueOf(settings, "use.preprocessor"), "false");
  layout.declaresSymbols = layout.settingsPath == netBeansFile || settings.contains("abilities");
  layout.symbols = parseAbilities(valueOf(settings, "abilities"));
  layout.symbols.emplace(configuration.empty() ? "DefaultConfiguration" : configuration, "");
  if (const std::string level = valueOf(settings, "debug.level"); !level.empty()) {
    layout.symbols[debugLevelSymbol] = level;
  }
}

}  // namespace

void readNetBeansSettings(Layout& layout) {
  const Properties settings = activeSettings(layout);
  if (isTypedByHand(layout)) warnOfMisspeltKeys(layout, settings);
  addCompilerSettings(layout, settings);
  addNetBeansSources(layout, settings);
  addNetBeansLibraries(layout, settings);
  addNetBeansAttributes(layout, settings);
}

}  // namespace candybar::java
