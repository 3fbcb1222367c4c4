#include "suite/ignore_file.h"

#include <algorithm>

#include "base/errors.h"
#include "base/text.h"
#include "base/text_encoding.h"
#include "suite/folder_resources.h"
#include "suite/path_pattern.h"

namespace candybar {
namespace {

// As Windows writes a path, a backslash is a slash. It stays an escape before a character that has
// no other way to be written.
std::string withSlashes(std::string text) {
  for (std::size_t at = text.find('\\'); at != text.npos; at = text.find('\\', at + 1)) {
    if (text.find_first_of("#![ ", at + 1) != at + 1) text[at] = '/';
  }
  return text;
}

}  // namespace

IgnoreFile::IgnoreFile(std::string_view bytes) {
  const std::string text = withSlashes(toLowerAscii(decodeTextFile(bytes)));
  for (std::string_view line : split(text, '\n')) {
    line = trim(line.substr(0, line.find(" # ")));
    if (line.starts_with('#')) continue;
    const bool isException = line.starts_with('!');
    if (isException) line.remove_prefix(1);
    if (line.empty()) continue;
    // A name alone counts in any folder, and a folder covers all that is in it.
    const bool isNameAlone = line.find('/') >= line.size() - 1;
    if (line.starts_with("./")) line.remove_prefix(1);
    const std::string pattern = (isNameAlone ? "**/" : "") + std::string(line);
    rules_.push_back({pattern + (line.ends_with('/') ? "*/**" : "/**"), !isException});
  }
}

IgnoreFile IgnoreFile::of(const std::filesystem::path& folder) {
  const FolderResources files(folder);
  const std::string bytes = files.read(name).value_or("");
  if (const auto problem = encodingProblem(bytes)) {
    throw FileError({files.describe(name), 1, *problem});
  }
  return IgnoreFile(bytes);
}

std::optional<bool> IgnoreFile::ignores(std::string_view path) const {
  const std::string lower = toLowerAscii(path);
  const auto last = std::find_if(rules_.rbegin(), rules_.rend(), [&](const Rule& rule) {
    return matchesPattern(rule.pattern, lower);
  });
  return last == rules_.rend() ? std::nullopt : std::optional(last->ignores);
}

}  // namespace candybar
