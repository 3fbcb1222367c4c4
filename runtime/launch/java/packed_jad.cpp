#include "launch/java/packed_jad.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "base/files.h"
#include "base/text.h"
#include "launch/java/project.h"
#include "suite/pack.h"
#include "suite/suite_files.h"

namespace candybar::java {
namespace {

constexpr const char* jarSizeAttribute = "MIDlet-Jar-Size";

std::string asUrl(std::string_view fileName) {
  std::string url;
  for (const unsigned char c : fileName) {
    const bool plain = std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_';
    url += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return url;
}

// The author's lines, and then the attributes that they lack.
std::string amendJad(const std::string& text, Properties attributes) {
  std::string kept;
  for (const std::string_view line : split(trim(text), '\n')) {
    const std::string_view name = trim(line.substr(0, line.find(':')));
    if (name != jarUrlAttribute && name != jarSizeAttribute) kept.append(line) += '\n';
  }
  for (const auto& [name, value] : parseJad(kept)) attributes.erase(name);
  return kept + formatJad(attributes);
}

}  // namespace

std::string jadFor(const Suite& suite, const std::filesystem::path& jar, std::size_t jarSize) {
  Properties attributes = suite.properties;
  attributes.erase("Manifest-Version");
  attributes.erase(std::string(packerAttribute));
  attributes[jarUrlAttribute] = asUrl(jar.filename().string());
  attributes[jarSizeAttribute] = std::to_string(jarSize);

  const std::filesystem::path jad = std::filesystem::path(jar).replace_extension(".jad");
  if (exists(jad)) {
    const std::string text = decodeTextFile(readFile(jad));
    const std::optional<Project> project = Project::find(suite.origin);
    std::error_code ignored;
    if (project && equivalent(project->jad(), jad, ignored)) return amendJad(text, attributes);
    if (!parseJad(text).contains(jarUrlAttribute)) {
      throw FileError({jad, 0, "would be replaced, and describes no JAR; choose another name"});
    }
  }
  // This lets a project tell its own JAD from those that were packed into its folder.
  attributes.emplace(packerAttribute, "Candybar");
  return formatJad(attributes);
}

bool wasWrittenByPacking(const std::filesystem::path& jad) {
  return attributesInJad(jad).contains(packerAttribute);
}

}  // namespace candybar::java
