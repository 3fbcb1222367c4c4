#include "launch/java/built_resources.h"

#include <algorithm>

#include "base/files.h"

namespace candybar::java {

std::vector<std::string> BuiltResources::list() const {
  std::vector<std::string> paths;
  for (const Resources* part : {files_.get(), classes_.get()}) {
    for (std::string& path : part->list()) {
      if (holderOf(path) == part) paths.push_back(std::move(path));
    }
  }
  std::ranges::sort(paths);
  return paths;
}

const Resources* BuiltResources::holderOf(const std::string& path) const {
  if (hasExtension(path, ".java") || hasExtension(path, ".jad")) return nullptr;
  return hasExtension(path, ".class") ? classes_.get() : files_.get();
}

std::optional<std::string> BuiltResources::readResolved(const std::string& path) const {
  const Resources* holder = holderOf(path);
  return holder != nullptr ? holder->read(path) : std::nullopt;
}

std::string BuiltResources::describeResolved(const std::string& path) const {
  return holderOf(path) == files_.get() ? files_->describe(path) : path;
}

}  // namespace candybar::java
