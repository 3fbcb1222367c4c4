#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "launch/java/libraries.h"
#include "launch/java/sources/sources.h"
#include "suite/suite.h"

namespace candybar::java {

// A folder of Java sources: a project of NetBeans or Eclipse, one laid out as the Wireless Toolkit
// did (src/, res/, lib/ and bin/), or a flat one with its resources among the sources.
class Project {
public:
  // Takes the folder, a JAD in it or in its bin/, or a folder that has just one project somewhere
  // below it. Nothing if it has no sources, or has a main.lua. Throws FileError.
  static std::optional<Project> find(const std::filesystem::path& path);

  // The author's own, as opposed to one that packing wrote. Empty if there is none.
  const std::filesystem::path& jad() const { return jad_; }

  // Throws FileError.
  Suite build(const Warner& warn = [](const Diagnostic&) {}) const;

private:
  explicit Project(const std::filesystem::path& folder);

  void readRoots();
  std::optional<std::filesystem::path> innerProject() const;
  std::filesystem::path chooseJad() const;
  Properties attributes() const;
  std::shared_ptr<const Resources> compileSources(std::span<const Source> sources,
                                                  Libraries& libraries, const Warner& warn) const;

  Layout layout_;
  bool isFlat_ = false;
  std::filesystem::path jad_;
  std::shared_ptr<const Resources> files_;
  std::vector<SourceFile> sources_;
};

}  // namespace candybar::java
