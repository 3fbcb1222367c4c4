#pragma once

#include <memory>
#include <span>
#include <vector>

#include "launch/java/layout/layout.h"
#include "suite/archive_resources.h"

namespace candybar::java {

// The JARs that a project is compiled against: those that it declares, and those in lib/ or libs/.
class Libraries {
public:
  // Throws FileError.
  explicit Libraries(const Layout& layout);

  // A JAR of the project's own holds the libraries that it was built with. Only its folders that
  // the project lacks are taken, so nothing comes back that the author has deleted since.
  void addEarlierBuild(const std::filesystem::path& jar);

  std::vector<std::string_view> jars() const;

  // The suite's files with those of the libraries. A lib/ often holds tools and emulators too, so a
  // JAR that is not declared is taken only if the code names one of its classes, or if it has none.
  // The classes of a phone's API are never taken: a library has only empty stand-ins for them.
  std::shared_ptr<const Resources> addTo(const std::shared_ptr<const Resources>& files,
                                         const Properties& attributes) const;

private:
  struct Library {
    std::shared_ptr<const ArchiveResources> jar;
    bool isDeclared;
    bool isEarlierBuild = false;
  };

  std::vector<Library> libraries_;
};

}  // namespace candybar::java
