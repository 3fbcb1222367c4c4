// What a project's own files say about building it, whichever tool wrote them.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/errors.h"
#include "launch/java/sources/condition.h"
#include "suite/descriptor.h"

namespace candybar::java {

// Paths start at the project's folder, as "/src" does, and never lead out of it: a project is no
// more trusted than a JAR is.
struct Layout {
  // A folder whose files lie at the root of the suite.
  struct Root {
    std::string path;
    std::vector<std::string> excluded;  // Patterns, from this folder.
    bool hasSources = true;
  };

  // The place where a setting is made, for a message to name.
  struct Declaration {
    std::string path;
    std::string key;
  };

  explicit Layout(std::filesystem::path projectFolder) : folder(std::move(projectFolder)) {}

  // Nothing if there is no such file.
  std::optional<std::string> read(std::string_view path) const;
  std::filesystem::path hostPathOf(std::string_view path) const;

  // Finds a file or folder that a setting names. If that is a place on the author's computer, one
  // of the same name in the project stands in for it.
  std::optional<std::string> locate(std::string_view reference) const;

  // The JAR that the project's own tools built last, if it is still there.
  std::optional<std::string> lastBuild() const;

  // Takes an entry of the class path: a JAR, or a folder of resources.
  void addToClassPath(std::string_view reference);

  std::filesystem::path folder;
  std::string settingsPath;  // Of the file that has, or could have, settings with NetBeans' keys.
  std::vector<Root> roots;
  std::vector<std::string> libraries;
  std::vector<std::string> missingLibraries;  // As the project names them.
  std::vector<Diagnostic> warnings;           // Of settings that have no effect.
  Properties attributes;
  std::string jadName;  // Says which JAD is the project's, if the folder has several.

  // A source has the encoding of the longest path that leads to it, and otherwise UTF-8.
  std::map<std::string, std::string> encodings;
  Declaration encodingPlace;

  bool preprocesses = true;
  bool declaresSymbols = false;
  Symbols symbols;
};

// Whether NetBeans or Eclipse has made the folder a project.
bool hasIdeFiles(const std::filesystem::path& folder);

// A folder with no IDE's files has the roots res/ and src/, if they exist. Throws FileError.
Layout readLayout(const std::filesystem::path& folder);

// The rest is for `readLayout`. A project that is not of NetBeans can have that one's settings too,
// in the file where the Wireless Toolkit kept its own.
constexpr const char* netBeansFile = "/nbproject/project.properties";
constexpr const char* toolkitFile = "/project.properties";
constexpr const char* eclipseFile = "/.classpath";
void readNetBeansSettings(Layout& layout);
void readEclipseProject(Layout& layout);

}  // namespace candybar::java
