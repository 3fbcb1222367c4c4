#pragma once

#include <map>

#include "suite/resources.h"

namespace candybar {

// A suite's files that are nowhere on disk.
class MemoryResources final : public Resources {
public:
  std::vector<std::string> list() const override {
    std::vector<std::string> paths;
    paths.reserve(files.size());
    for (const auto& [path, bytes] : files) paths.push_back(path);
    return paths;
  }

  std::map<std::string, std::string> files;  // By resolved path, as "/maps/one.tmx".

private:
  std::optional<std::string> readResolved(const std::string& path) const override {
    return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
  }
  std::string describeResolved(const std::string& path) const override { return path; }
};

}  // namespace candybar
