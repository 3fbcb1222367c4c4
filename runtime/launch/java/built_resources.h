#pragma once

#include <memory>

#include "suite/resources.h"

namespace candybar::java {

// A suite's files with newly built classes, in place of its own classes, its sources and its JADs.
class BuiltResources final : public Resources {
public:
  BuiltResources(std::shared_ptr<const Resources> files, std::shared_ptr<const Resources> classes)
      : files_(std::move(files)), classes_(std::move(classes)) {}

  std::vector<std::string> list() const override;

private:
  // Null for a file that is left out.
  const Resources* holderOf(const std::string& path) const;

  std::optional<std::string> readResolved(const std::string& path) const override;
  std::string describeResolved(const std::string& path) const override;

  std::shared_ptr<const Resources> files_;
  std::shared_ptr<const Resources> classes_;
};

}  // namespace candybar::java
