#include "cli/pack_contents.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <set>

#include "base/errors.h"
#include "base/files.h"
#include "base/outputs.h"
#include "base/text.h"
#include "launch/java/packed_jad.h"
#include "player/named_files.h"
#include "player/profile.h"
#include "player/recorder.h"
#include "player/stats.h"
#include "player/suite_outputs.h"
#include "rms/exported_saves.h"
#include "suite/ignore_file.h"
#include "suite/joined_resources.h"
#include "suite/pack.h"
#include "suite/path_pattern.h"
#include "suite/suite_files.h"
#include "testing/check/report.h"
#include "testing/check/report_page.h"
#include "testing/junit.h"
#include "testing/scripts/line_coverage.h"

namespace candybar {
namespace {

bool isEditorsSource(const std::string& path) {
  constexpr std::string_view extensions[] = {".aseprite", ".ase", ".xcf",  ".psd",   ".psb",
                                             ".kra",      ".ora", ".pdn",  ".pyxel", ".pxo",
                                             ".blend",    ".aup", ".aup3", ".mmpz",  ".flp"};
  return std::ranges::any_of(extensions, [&](auto one) { return hasExtension(path, one); });
}

bool isSavesExport(const std::filesystem::path& file) {
  if (!readStartOfFile(file).starts_with("SQLite format 3")) return false;
  try {
    readExportedSaves(file);
    return true;
  } catch (const FileError&) {
    return false;
  }
}

// Judged by content, as when an output replaces a file. Only the window's GIFs go by their names.
bool isCandybarsOutput(const std::filesystem::path& file) {
  if (hasExtension(file, ".jad")) return java::wasWrittenByPacking(file);
  if (hasExtension(file, ".gif")) {
    return matchesPattern("*-[0-9][0-9][0-9].gif", file.filename().string()) &&
           readFile(file).find("NETSCAPE2.0") != std::string::npos;
  }
  constexpr int anySide = std::numeric_limits<int>::max();  // `map render` writes large ones.
  const OutputKind kinds[] = {statsOutput(),     recordingOutput(), junitOutput(),
                              findingOutput(),   profileOutput(),   lcovOutput(),
                              reportPageOutput()};
  return std::ranges::any_of(kinds, [&](const OutputKind& kind) { return kind.matches(file); }) ||
         isScreenshotFile(file, anySide) || isSavesExport(file);
}

class Chooser {
public:
  explicit Chooser(const Suite& suite)
      : suite_(suite),
        folder_(realPathOf(suite.origin)),
        ignoreFile_(IgnoreFile::of(folder_)),
        named_(*suite.resources) {}

  // Nothing for a file that is packed.
  std::optional<std::string> reasonToLeaveOut(const std::string& path) const {
    // Classes and a library's files are not in the folder.
    const std::string described = suite_.resources->describe(path);
    if (hasExtension(path, ".class") || described == path) return std::nullopt;
    const std::filesystem::path file = std::filesystem::absolute(described);

    // A pattern may give the path in the JAR, or the one in the folder, such as res/notes.txt.
    const std::string inFolder = file.lexically_relative(folder_).generic_string();
    std::optional<bool> isIgnored =
        inFolder.starts_with("../") ? std::nullopt : ignoreFile_.ignores(inFolder);
    if (!isIgnored) isIgnored = ignoreFile_.ignores(path);
    if (isIgnored == false) return std::nullopt;
    if (isIgnored) {
      if (const auto user = userOf(path)) {
        printWarning({described, 0, fmt::format("it is ignored, but {} names it", *user)});
      }
      return fmt::format("by {}", IgnoreFile::name);
    }
    if (isEditorsSource(path) && !userOf(path)) return "as editors' sources";
    if (isCandybarsOutput(file) && !mayBeUsed(path)) return "as Candybar's own outputs";
    return std::nullopt;
  }

private:
  std::optional<std::string> userOf(const std::string& path) const {
    const std::optional<std::string> attribute = attributeNaming(path, suite_.properties);
    return attribute ? attribute : named_.referrerOf(path);
  }

  // Code often puts a name together, as "/demo" .. 2 .. ".txt" or "/art/" .. "sky" .. ".png".
  bool mayBeUsed(const std::string& path) const {
    const std::string bare = std::filesystem::path(path).replace_extension().generic_string();
    const std::string unnumbered = bare.substr(0, bare.find_last_not_of("0123456789") + 1);
    return userOf(path) || named_.referrerOf(bare.substr(bare.rfind('/'))) ||
           (unnumbered != "/" && named_.referrerOf(unnumbered));
  }

  const Suite& suite_;
  std::filesystem::path folder_;
  IgnoreFile ignoreFile_;
  NamedFiles named_;
};

}  // namespace

PackContents choosePackContents(const Suite& suite) {
  PackContents contents{suite, {}};
  if (!is_directory(suite.origin)) return contents;
  // Notepad adds that ending unasked, and the files that were to stay private would be packed.
  if (const auto misnamed = suite.origin / fmt::format("{}.txt", IgnoreFile::name);
      isPresent(misnamed)) {
    throw FileError(
        {misnamed, 0, fmt::format("it is not read: rename it to {}", IgnoreFile::name)});
  }
  const Chooser chooser(suite);
  const std::vector<std::string> shipped = pathsToShip(*suite.resources);
  std::set<std::string> packed;
  for (const std::string& path : suite.resources->list()) {
    if (path.find("/.") != std::string::npos || equalIgnoringCase(path, manifestPath)) continue;
    const std::optional<std::string> reason = std::ranges::binary_search(shipped, path)
                                                  ? chooser.reasonToLeaveOut(path)
                                                  : "as tests, JARs or leftovers";
    if (reason) {
      contents.leftOut[*reason].push_back(path);
    } else {
      packed.insert(path);
    }
  }

  auto chosen = std::make_shared<JoinedResources>();
  chosen->add(suite.resources, [packed](const std::string& path) { return packed.contains(path); });
  contents.suite.resources = std::move(chosen);
  if (hasMidletCode(suite) && !hasMidletCode(contents.suite)) {
    throw FileError({suite.origin / IgnoreFile::name, 0, "it leaves out the MIDlet's own code"});
  }
  return contents;
}

}  // namespace candybar
