#include "launch/java/libraries.h"

#include <algorithm>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "launch/suite_classes.h"
#include "suite/apis.h"
#include "suite/joined_resources.h"
#include "suite/suite_files.h"

namespace candybar::java {
namespace {

// Parsers bring real classes in org.xml and org.w3c, for phones that have none.
bool isOwnFileOfLibrary(const std::string& path) {
  if (!path.ends_with(".class")) {
    return !toLowerAscii(path).starts_with("/meta-inf/") && !hasExtension(path, ".java");
  }
  return path.starts_with("/org/") || !apiOf(std::string_view(path).substr(1));
}

JoinedResources::Filter outsideFoldersOf(const Resources& files) {
  const auto folderOf = [](const std::string& path) { return path.substr(0, path.rfind('/')); };
  std::set<std::string> folders{""};
  for (const std::string& path : files.list()) folders.insert(folderOf(path));
  return [=](const std::string& path) {
    return isOwnFileOfLibrary(path) && !folders.contains(folderOf(path));
  };
}

// A string counts too, since Class.forName takes one.
void addClassPathsNamedBy(const Resources& files, std::set<std::string>& paths) {
  const auto add = [&](std::string name) {
    std::ranges::replace(name, '.', '/');
    paths.insert('/' + name + ".class");
  };
  forEachClass(files, [&](const jvm::ClassFile& file) {
    for (const std::string_view name : classesNamedBy(file)) add(std::string(name));
    for (const std::string& text : stringsIn(file)) add(text);
  });
}

}  // namespace

Libraries::Libraries(const Layout& layout) {
  std::set<std::string> taken;
  const auto take = [&](const std::string& path, bool isDeclared) {
    if (!taken.insert(path).second) return;
    libraries_.push_back({std::make_shared<ArchiveResources>(layout.hostPathOf(path)), isDeclared});
  };
  for (const std::string& path : layout.libraries) take(path, true);
  for (const std::string folder : {"/lib/", "/libs/"}) {
    for (const std::filesystem::path& file : entriesOf(layout.hostPathOf(folder))) {
      if (!hasExtension(file, ".jar") && !hasExtension(file, ".zip")) continue;
      const std::string path = folder + file.filename().string();
      if (FolderResources(layout.folder).locate(path)) take(path, false);
    }
  }
}

void Libraries::addEarlierBuild(const std::filesystem::path& jar) {
  libraries_.push_back({std::make_shared<ArchiveResources>(jar), true, true});
}

std::vector<std::string_view> Libraries::jars() const {
  std::vector<std::string_view> jars;
  jars.reserve(libraries_.size());
  for (const Library& library : libraries_) jars.push_back(library.jar->bytes());
  return jars;
}

std::shared_ptr<const Resources> Libraries::addTo(const std::shared_ptr<const Resources>& files,
                                                  const Properties& attributes) const {
  if (libraries_.empty()) return files;
  std::set<std::string> wanted;
  for (const MidletEntry& midlet : Suite{.properties = attributes}.midlets()) {
    wanted.insert(midlet.codePath() + ".class");
  }
  addClassPathsNamedBy(*files, wanted);

  auto joined = std::make_shared<JoinedResources>();
  joined->add(files);
  const auto isNeeded = [&](const Library& library) {
    const std::vector<std::string> paths = library.jar->list();
    const auto isClass = [](const std::string& path) { return path.ends_with(".class"); };
    const auto isWanted = [&](const std::string& path) {
      return wanted.contains(path) && isOwnFileOfLibrary(path) && !joined->read(path);
    };
    return library.isDeclared || std::ranges::none_of(paths, isClass) ||
           std::ranges::any_of(paths, isWanted);
  };
  std::vector<Library> left = libraries_;
  for (auto next = std::ranges::find_if(left, isNeeded); next != left.end();
       next = std::ranges::find_if(left, isNeeded)) {
    joined->add(next->jar, next->isEarlierBuild ? outsideFoldersOf(*files) : isOwnFileOfLibrary);
    addClassPathsNamedBy(*next->jar, wanted);
    left.erase(next);
  }
  return joined;
}

}  // namespace candybar::java
