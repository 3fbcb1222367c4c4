#include "launch/java/compiler.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/errors.h"
#include "base/text.h"
#include "java/library_bytes.h"
#include "launch/java/absent_apis.h"
#include "launch/java/class_cache.h"
#include "launch/java/tool_folder.h"
#include "suite/archive_resources.h"
#include "suite/folder_resources.h"
#include "suite/pack.h"

namespace candybar::java {
namespace {

// Debian 13's launcher lacks the first of these JARs, and takes this variable over its own list.
constexpr Tool ecj{"ecj", "ecj", "compiling Java",
                   "FORCE_CLASSPATH=/usr/share/java/eclipse-jdt-core-compiler-batch.jar:"
                   "/usr/share/java/eclipse-jdt-core.jar"};

// The target cldc1.1 gives version 45 with StackMap attributes, and no subroutines.
std::string ecjOptions(DebugInfo info) {
  return fmt::format(
      "-source 1.3 -target cldc1.1 -encoding UTF-8 -g:lines,source{} -nowarn -Xemacs -d classes",
      info == DebugInfo::variables ? ",vars" : "");
}

constexpr std::string_view copiesFolder = "candybar-sources/";
constexpr const char* errorsFile = "errors.txt";
constexpr std::size_t mostErrorsShown = 20;

// Each copy gets a numbered folder, so that it can keep its file name, which must match its public
// class.
std::string nameOfCopy(std::span<const Source> sources, std::size_t index) {
  return fmt::format("{}{}/{}.java", copiesFolder, index,
                     std::filesystem::path(sources[index].file).stem().string());
}

std::string recipeFor(std::span<const Source> sources, std::span<const std::string_view> jars,
                      DebugInfo info) {
  std::string recipe = fmt::format("{}{}", ecjOptions(info), jvm::libraryBytes());
  for (std::size_t i = 0; i < sources.size(); ++i) {
    recipe +=
        fmt::format("{}:{}:{}", nameOfCopy(sources, i), sources[i].text.size(), sources[i].text);
  }
  for (const std::string_view jar : jars) recipe += fmt::format("{}:{}", jar.size(), jar);
  return recipe;
}

// Reads ".../candybar-sources/3/Game.java:12: error: message".
std::optional<Diagnostic> parseEcjError(std::string_view line, std::span<const Source> sources) {
  const auto takeUpTo = [&](std::string_view mark) {
    const std::size_t at = line.find(mark);
    const std::string_view taken = line.substr(0, at);
    line = at == std::string_view::npos ? "" : line.substr(at + mark.size());
    return taken;
  };
  takeUpTo(copiesFolder);
  const auto index = parseNumber<std::size_t>(takeUpTo("/"));
  takeUpTo(".java:");
  const auto number = parseNumber<int>(takeUpTo(": error: "));
  if (!index || !number || *index >= sources.size()) return std::nullopt;
  return Diagnostic{sources[*index].file, *number, std::string(line)};
}

std::vector<Diagnostic> errorsIn(std::string_view output, std::span<const Source> sources) {
  std::vector<Diagnostic> errors;
  for (const std::string_view line : split(output, '\n')) {
    auto error = parseEcjError(line, sources);
    // ecj tells two errors of one line apart by their columns, which are not shown.
    if (!error || (!errors.empty() && errors.back().toString() == error->toString())) continue;
    errors.push_back(std::move(*error));
  }
  return errors;
}

// One absent class causes many errors, so those that name an API come first. Each cause is said
// once.
std::vector<Diagnostic> withCauses(std::vector<Diagnostic> errors,
                                   std::span<const Source> sources) {
  const AbsentApis apis;
  std::set<std::string> said;
  std::vector<Diagnostic> explained;
  std::vector<Diagnostic> others;
  for (Diagnostic& error : errors) {
    const auto cause =
        apis.causeOf(error, std::ranges::find(sources, error.file, &Source::file)->text);
    const bool isNew = cause && said.insert(*cause).second;
    if (isNew) error.message += "; " + *cause;
    (isNew ? explained : others).push_back(std::move(error));
  }
  explained.insert(explained.end(), others.begin(), others.end());
  return explained;
}

// IDEs add imports and leave them behind. If imports of APIs that Candybar lacks are the only
// errors, nothing uses those APIs, and this gives the sources without them.
std::optional<std::vector<Source>> withoutUnusedImports(const std::vector<Diagnostic>& errors,
                                                        std::span<const Source> sources) {
  constexpr std::string_view start = "The import ";
  const AbsentApis apis;
  std::vector<Source> mended(sources.begin(), sources.end());
  for (const Diagnostic& error : errors) {
    std::string& text = std::ranges::find(mended, error.file, &Source::file)->text;
    if (!error.message.starts_with(start) || !apis.causeOf(error, text)) return std::nullopt;
    const std::string_view line = split(text, '\n')[error.line - 1];
    const std::size_t name = line.find(split(error.message, ' ')[2]);
    const std::size_t first = line.rfind("import", name);
    const std::size_t last = line.find(';', name);
    if (first == line.npos || last == line.npos) return std::nullopt;
    text.erase(static_cast<std::size_t>(line.data() - text.data()) + first, last + 1 - first);
  }
  return mended;
}

FileError asOneError(const std::vector<Diagnostic>& errors) {
  Diagnostic all = errors.front();
  for (std::size_t i = 1; i < std::min(errors.size(), mostErrorsShown); ++i) {
    all.message += '\n' + errors[i].toString();
  }
  if (errors.size() > mostErrorsShown) all.message += "\nThere are more errors.";
  return FileError(all);
}

// Compile errors are cached along with the classes. Otherwise each test of a broken game would
// start a JVM.
void runEcj(const ToolFolder& folder, std::span<const Source> sources,
            std::span<const std::string_view> jars, DebugInfo info) {
  std::vector<std::string> arguments{"-bootclasspath", ToolFolder::apiJar, "-classpath",
                                     ToolFolder::apiJar};
  for (std::size_t i = 0; i < jars.size(); ++i) {
    const std::string name = fmt::format("library{}.jar", i);
    folder.put(name, jars[i]);
    arguments.back() += ':' + name;
  }
  const std::string options = ecjOptions(info);
  for (const std::string_view option : split(options, ' ')) arguments.emplace_back(option);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    folder.put(arguments.emplace_back(nameOfCopy(sources, i)), sources[i].text);
  }
  create_directory(folder.path() / "classes");
  const ToolResult result = folder.run(ecj, std::move(arguments));
  if (result.succeeded) return;
  if (errorsIn(result.output, sources).empty()) {
    throw FileError({ecj.program, 0, fmt::format("failed: {}", trim(result.output))});
  }
  folder.put(std::filesystem::path("classes") / errorsFile, result.output);
}

std::shared_ptr<const Resources> outcomeOf(std::span<const Source> sources,
                                           std::span<const std::string_view> jars, DebugInfo info) {
  const CachedClasses cached(recipeFor(sources, jars, info));
  if (auto classes = cached.load()) return classes;

  const ToolFolder folder;
  runEcj(folder, sources, jars, info);
  const std::string jar = packSuite({std::make_shared<FolderResources>(folder.path() / "classes")});
  cached.store(jar);
  return std::make_shared<ArchiveResources>(folder.put("classes.jar", jar));
}

}  // namespace

std::shared_ptr<const Resources> compile(std::span<const Source> sources,
                                         std::span<const std::string_view> jars, DebugInfo info) {
  std::shared_ptr<const Resources> classes = outcomeOf(sources, jars, info);
  const std::vector<Diagnostic> errors = errorsIn(classes->read(errorsFile).value_or(""), sources);
  if (errors.empty()) return classes;
  if (const auto mended = withoutUnusedImports(errors, sources)) {
    return compile(*mended, jars, info);
  }
  throw asOneError(withCauses(errors, sources));
}

}  // namespace candybar::java
