#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/errors.h"
#include "launch/data_folder.h"

namespace candybar {

struct Installation {
  InstalledSuite suite;
  std::optional<InstalledSuite> replaced;
  std::vector<InstalledSuite> namesakes;  // All with its vendor and name, itself included.
};

// The refusal to put an older version in a newer one's place.
class OlderVersionError : public FileError {
public:
  using FileError::FileError;
};

// Installs suites that the user has given together. Waiting for the disk takes longer than all the
// rest, so it is done once for many: nothing shows in the data folder until `commit`, and from the
// first `add` until then, other processes wait to enrol a suite. Methods throw FileError.
class Installer {
public:
  explicit Installer(DataFolder data);
  ~Installer();

  // Replaces the same build, but refuses to do so with a damaged JAR or an older version. No saves
  // or settings are touched.
  Installation add(const Suite& suite);

  void commit();

private:
  struct Batch;

  std::optional<InstalledSuite> find(const std::string& key) const;
  void writeDraftOf(const Suite& suite, const std::string& key,
                    const std::optional<InstalledSuite>& replaced);

  DataFolder data_;
  std::unique_ptr<Batch> batch_;

  // Two files of one version that are given together are both wanted, so neither is a rebuild.
  std::map<std::string, std::set<std::string>> keysByVersion_;
};

// Whether it is an earlier one. A version that is not numbers and dots is neither older nor newer.
bool isOlderVersion(std::string_view version, std::string_view other);

}  // namespace candybar
