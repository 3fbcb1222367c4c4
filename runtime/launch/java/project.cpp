#include "launch/java/project.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/files.h"
#include "base/phrases.h"
#include "launch/java/built_resources.h"
#include "launch/java/misplaced_files.h"
#include "launch/java/packed_jad.h"
#include "suite/folder_resources.h"
#include "suite/joined_resources.h"
#include "suite/path_pattern.h"
#include "suite/suite_files.h"

namespace candybar::java {
namespace {

// Links are not followed, since one could lead out of the suite.
bool isRealFolder(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_directory(symlink_status(path, ignored));
}

// As in Eclipse, a pattern that matches a folder covers all that is in it.
bool isExcluded(const Layout::Root& root, const std::string& path) {
  return std::ranges::any_of(root.excluded, [&](const std::string& pattern) {
    return matchesPattern(pattern + "/**", path);
  });
}

bool looksLikeProject(const std::filesystem::path& folder) {
  const auto has = [&](const char* name) { return isRealFolder(folder / name); };
  return hasIdeFiles(folder) ||
         (has("src") && (has("res") || has("bin") || isPresent(folder / "build.xml")));
}

FileError severalProjects(const std::filesystem::path& folder, std::set<std::string> names) {
  constexpr std::ptrdiff_t mostNamed = 10;
  const std::ptrdiff_t count = std::ssize(names);
  if (count > mostNamed) names.erase(std::next(names.begin(), mostNamed), names.end());
  return FileError(
      {folder, 0,
       fmt::format("holds {} projects, so name the one to run:\n  {}{}", count,
                   joined(names, "\n  ", shellWord), count > mostNamed ? "\n  ..." : "")});
}

std::vector<std::filesystem::path> authorsJadsIn(const std::filesystem::path& folder) {
  for (const std::filesystem::path& place : {folder, folder / "bin"}) {
    if (place != folder && !isRealFolder(place)) continue;
    std::vector<std::filesystem::path> jads = jadsIn(place);
    std::erase_if(jads, wasWrittenByPacking);
    if (!jads.empty()) return jads;
  }
  return {};
}

bool describesJar(std::filesystem::path jad) {
  return attributesInJad(jad).contains(jarUrlAttribute) || exists(jad.replace_extension(".jar"));
}

// Looks only where a project keeps its sources: a folder of downloads may be large, and may have a
// whole project somewhere below it.
bool hasSourceFor(const std::filesystem::path& jad, const std::filesystem::path& folder) {
  const std::vector<MidletEntry> midlets = Suite{.properties = attributesInJad(jad)}.midlets();
  for (const char* root : {"", "src", "source", "src/main/java"}) {
    const auto isSource = [](const auto& file) { return hasExtension(file, ".java"); };
    const auto isHere = [&](const MidletEntry& midlet) {
      const std::filesystem::path file = midlet.codePath() + ".java";
      return isPresent(folder / root / file.relative_path()) ||
             isPresent(folder / root / file.filename());
    };
    if (midlets.empty() ? std::ranges::any_of(entriesOf(folder / root), isSource)
                        : std::ranges::any_of(midlets, isHere)) {
      return true;
    }
  }
  return false;
}

// The folder of sources that a JAD describes, if any. Sources are preferred to a JAR, which may be
// out of date.
std::optional<std::filesystem::path> projectFolderOf(const std::filesystem::path& jad) {
  const std::filesystem::path place = canonical(jad).parent_path();
  const bool isInBin = place.filename() == "bin" && hasSourceFor(jad, place.parent_path());
  std::filesystem::path folder = isInBin ? place.parent_path() : place;
  if (!describesJar(jad)) return folder;
  if (!hasSourceFor(jad, folder)) return std::nullopt;
  // If the author has a JAD too, a JAD that `pack` wrote means the packed JAR, not the sources.
  if (wasWrittenByPacking(jad) && !authorsJadsIn(folder).empty()) return std::nullopt;
  return folder;
}

}  // namespace

Project::Project(const std::filesystem::path& folder) : layout_(readLayout(folder)) {
  // An IDE's project that happens to be called src is not this folder's sources.
  if (hasIdeFiles(folder) || !hasIdeFiles(folder / "src")) readRoots();
  if (!sources_.empty()) return;
  isFlat_ = true;
  std::erase_if(layout_.roots,
                [](const auto& root) { return root.hasSources || root.path == "/res"; });
  layout_.roots.insert(layout_.roots.begin(), {"/", {toolkitFile, "/nbproject"}});
  readRoots();
}

void Project::readRoots() {
  auto all = std::make_shared<JoinedResources>();
  for (const Layout::Root& root : layout_.roots) {
    const std::filesystem::path folder = layout_.hostPathOf(root.path);
    if (!is_directory(folder)) continue;
    const std::shared_ptr<const Resources> files = resourcesOf(folder);
    all->add(files, [root](const std::string& path) { return !isExcluded(root, path); });
    if (!root.hasSources) continue;
    for (const std::string& path : files->list()) {
      if (hasExtension(path, ".java") && path.find("/.") == path.npos && !isExcluded(root, path)) {
        sources_.push_back({files, root.path, path});
      }
    }
  }
  files_ = std::move(all);
}

// A repository often keeps its project in a folder, beside others that are not for a phone. A JAD,
// or a MIDlet outside those folders, shows that this folder is meant as one flat project.
std::optional<std::filesystem::path> Project::innerProject() const {
  if (!isFlat_ || !authorsJadsIn(layout_.folder).empty()) return std::nullopt;
  std::set<std::string> folders;
  for (const SourceFile& source : sources_) {
    if (source.root->read(source.path).value_or("").find("microedition.midlet") ==
        std::string::npos) {
      continue;
    }
    std::filesystem::path place = layout_.folder;
    const auto entersProject = [&](const auto& name) { return looksLikeProject(place /= name); };
    const auto way = std::filesystem::path(source.path).parent_path().relative_path();
    if (std::ranges::none_of(way, entersProject)) return std::nullopt;
    folders.insert(place.lexically_normal().string());
  }
  if (folders.size() > 1) throw severalProjects(layout_.folder, folders);
  return folders.empty() ? std::nullopt : std::optional(*folders.begin());
}

std::filesystem::path Project::chooseJad() const {
  const std::vector<std::filesystem::path> jads = authorsJadsIn(layout_.folder);
  for (const std::filesystem::path& jad : jads) {
    if (jad.filename() == layout_.jadName) return jad;
  }
  return jads.empty() ? "" : onlyJad(jads);
}

std::optional<Project> Project::find(const std::filesystem::path& path) {
  const bool isFolder = is_directory(path);
  if (!isFolder && !(hasExtension(path, ".jad") && exists(path))) return std::nullopt;
  const std::optional<std::filesystem::path> folder = isFolder ? path : projectFolderOf(path);
  if (!folder || exists(*folder / "main.lua")) return std::nullopt;

  Project project(*folder);
  if (project.sources_.empty()) return std::nullopt;
  if (const auto inner = isFolder ? project.innerProject() : std::nullopt) return find(*inner);
  project.jad_ = isFolder || wasWrittenByPacking(path) ? project.chooseJad() : path;
  return project;
}

Suite Project::build(const Warner& warn) const {
  std::ranges::for_each(layout_.warnings, warn);
  Libraries libraries(layout_);
  const Properties given = attributes();
  const std::vector<Source> sources = readSources(layout_, sources_, warn);
  const auto classes = compileSources(sources, libraries, warn);
  const auto built =
      withMisplacedFiles(layout_, libraries.addTo(withClasses(files_, classes), given), warn);
  Suite suite = assembleSuite(built, given, layout_.folder);
  suite.classesWithVariables = [sources, libraries] {
    return compile(sources, libraries.jars(), DebugInfo::variables);
  };
  return suite;
}

// A missing library is no error by itself: the IDEs add some that most projects never use.
std::shared_ptr<const Resources> Project::compileSources(std::span<const Source> sources,
                                                         Libraries& libraries,
                                                         const Warner& warn) const {
  std::string message;
  const auto attempt = [&]() -> std::shared_ptr<const Resources> {
    try {
      return compile(sources, libraries.jars());
    } catch (const FileError& error) {
      message = error.what();
      if (layout_.missingLibraries.empty() || message.find("cannot be resolved") == message.npos) {
        throw;
      }
      return nullptr;
    }
  };
  if (auto classes = attempt()) return classes;
  const std::string missing = joined(layout_.missingLibraries, ", ");
  if (const auto earlier = layout_.lastBuild()) {
    const std::filesystem::path jar = layout_.hostPathOf(*earlier).lexically_normal();
    libraries.addEarlierBuild(jar);
    if (auto classes = attempt()) {
      warn({jar, 0,
            "this earlier build stands in for libraries that the project lacks: " + missing});
      return classes;
    }
  }
  throw FileError({layout_.folder, 0,
                   fmt::format("does not compile:\n{}\nIt lacks libraries that it declares: {}. If "
                               "the errors are about those, put their JARs into its lib folder.",
                               message, missing)});
}

Properties Project::attributes() const {
  Properties attributes = jad_.empty() ? Properties() : attributesInJad(jad_);
  attributes.merge(parseManifest(layout_.read(manifestPath).value_or("")));
  attributes.merge(parseManifest(files_->read(manifestPath).value_or("")));
  attributes.merge(Properties(layout_.attributes));
  // A phone refuses a suite that lacks one of these.
  attributes.insert({{"MIDlet-Vendor", "Unknown"},
                     {"MIDlet-Version", "1.0"},
                     {"MicroEdition-Configuration", "CLDC-1.1"},
                     {"MicroEdition-Profile", "MIDP-2.0"}});
  return attributes;
}

}  // namespace candybar::java
