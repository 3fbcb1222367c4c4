#include "launch/identity/registry.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/errors.h"
#include "base/files.h"
#include "base/folders.h"
#include "host/folder_lock.h"
#include "launch/identity/fingerprints_file.h"
#include "launch/identity/unowned_data.h"
#include "launch/open_suite.h"
#include "suite/suite_files.h"

namespace candybar::identity {
namespace {

constexpr const char* fingerprintsExtension = ".fingerprints";

// Enough to know a pack of a few edits ago, and a JAR in each place where it has been.
constexpr std::ptrdiff_t mostPrintsOfOnePlace = 8;
constexpr std::size_t mostPrintsOfOneBuild = 32;

std::filesystem::path fingerprintsFileOf(const DataFolder& data, const SuiteId& id) {
  return data.savesFolder() / (SuiteId{id.vendor, id.name}.keyOfName() + fingerprintsExtension);
}

}  // namespace

// The builds that have one vendor and name.
struct Namesakes {
  explicit Namesakes(std::filesystem::path path) : file(std::move(path)) {
    if (isPresent(file)) builds = parseFingerprints(readFile(file), file.string());
  }

  bool has(const std::string& key) const {
    return std::ranges::count(builds, key, &Build::key) > 0;
  }

  void add(const std::string& key, const Fingerprint& print) {
    if (!has(key)) builds.push_back({key});
    std::vector<Fingerprint>& prints = std::ranges::find(builds, key, &Build::key)->fingerprints;
    // A new project may take the place of one that has moved.
    std::erase_if(prints, [&](const Fingerprint& old) {
      return old.form == Fingerprint::Form::source && print.form == old.form &&
             !isPresent(old.place);
    });
    if (std::ranges::count(prints, print.place, &Fingerprint::place) >= mostPrintsOfOnePlace) {
      prints.erase(std::ranges::find(prints, print.place, &Fingerprint::place));
    }
    if (prints.size() >= mostPrintsOfOneBuild) prints.erase(prints.begin());
    prints.push_back(print);
  }

  void save() const {
    builds.empty() ? deleteFile(file) : writeFile(file, formatFingerprints(builds));
  }

  std::filesystem::path file;
  std::vector<Build> builds;
  bool isChanged = false;
};

// What has been read of a data folder, so that each part is read once however many suites ask.
struct Records {
  Namesakes& namesakesIn(const std::filesystem::path& file) {
    return files.try_emplace(file, file).first->second;
  }

  Namesakes& namesakesOf(const SuiteId& id) { return namesakesIn(fingerprintsFileOf(data, id)); }

  std::set<std::string> installedKeysOfName(const SuiteId& id) {
    if (!installedKeys) installedKeys = data.installedKeys();
    const std::string start = SuiteId{id.vendor, id.name}.keyOfName();
    // No key has a character that comes after this one.
    return {installedKeys->lower_bound(start), installedKeys->lower_bound(start + '~')};
  }

  const DataFolder& data;
  std::map<std::filesystem::path, Namesakes> files;
  std::optional<std::set<std::string>> installedKeys;
};

namespace {

// Not the saves' own folder, which is locked again to make a file there.
const std::filesystem::path& folderToLock(const DataFolder& data) {
  std::error_code ignored;
  create_directories(data.savesFolder(), ignored);
  return data.root();
}

// What a data folder makes of one suite.
class Identification {
public:
  Identification(Records& records, const Suite& suite, const std::set<std::string>& closed = {})
      : records_(records),
        data_(records.data),
        suite_(suite),
        namesakes_(records.namesakesOf(suite.id)),
        id_(suite.id) {
    if (auto installed = data_.keyOfInstalledFile(suite.origin)) {
      id_.assignedKey = std::move(*installed);
    } else if (const Build* known = findUnchanged(Fingerprint::quickOf(suite), namesakes_.builds)) {
      id_.assignedKey = known->key;
    } else {
      print_ = Fingerprint::of(suite);
      addInstalledBuilds();
      id_.assignedKey = chooseKey(closed);
    }
  }

  const SuiteId& id() const { return id_; }

  bool inherits() const { return isNewBuild() && mayInherit(data_, suite_, id_); }

  void remember() {
    if (!print_) return;
    if (isNewBuild()) settleUnownedData(data_, suite_, id_);
    // Under its old name, the key must stay taken.
    for (Namesakes* namesakes : {&namesakes_, underOldName_}) {
      if (namesakes == nullptr) continue;
      namesakes->add(id_.key(), *print_);
      namesakes->isChanged = true;
    }
  }

private:
  bool isNewBuild() const {
    return print_ && underOldName_ == nullptr && !namesakes_.has(id_.key());
  }

  // Release 0.2.1 installed suites without taking their fingerprints.
  void addInstalledBuilds() {
    for (const std::string& key : records_.installedKeysOfName(id_)) {
      try {
        const auto installed = namesakes_.has(key) ? std::nullopt : data_.installedAs(key);
        if (installed) namesakes_.add(key, Fingerprint::of(openSuite(installed->jar.string())));
      } catch (const std::runtime_error&) {
        continue;  // It is too damaged to run, and the next suite of its name may take its place.
      }
    }
  }

  std::string chooseKey(const std::set<std::string>& closed) {
    // In release 0.2.1, a suite with no name owned whatever was stored for its place.
    std::string own = suite_.id.keyOfName();
    if (print_->isNameless && !namesakes_.has(own) && hasStoredData(data_, own)) return own;
    if (const Build* known = recognise(*print_, namesakes_.builds, closed)) return known->key;
    const bool mayBeRenamed = print_->isNameless || !print_->project.empty();
    if (auto renamed = mayBeRenamed ? keyUnderOldName() : std::nullopt) return *renamed;

    std::string former = keyByWholeManifest(suite_);
    if (former != own && !namesakes_.has(former) && hasStoredData(data_, former)) return former;
    std::string key = own;
    for (int number = 2; namesakes_.has(key); ++number) key = fmt::format("{}-{}", own, number);
    return key;
  }

  // An author renames a project in its JAD, or if that has no name, by renaming its folder.
  std::optional<std::string> keyUnderOldName() {
    for (const std::filesystem::path& file : entriesOf(data_.savesFolder())) {
      if (file.extension() != fingerprintsExtension || file == namesakes_.file) continue;
      try {
        Namesakes& others = records_.namesakesIn(file);
        const Build* known = recognise(*print_, others.builds);
        if (known == nullptr) continue;
        underOldName_ = &others;
        return known->key;
      } catch (const FileError&) {
        continue;  // That is reported when a suite of that name runs.
      }
    }
    return std::nullopt;
  }

  Records& records_;
  const DataFolder& data_;
  const Suite& suite_;
  Namesakes& namesakes_;
  Namesakes* underOldName_ = nullptr;
  std::optional<Fingerprint> print_;  // Nothing if it is known already.
  SuiteId id_;
};

}  // namespace

SuiteId identify(const DataFolder& data, const Suite& suite) {
  Records records{data};
  const Identification found(records, suite);
  return found.inherits() ? enrol(data, suite) : found.id();
}

SuiteId enrol(const DataFolder& data, const Suite& suite) {
  const FolderLock lock(folderToLock(data));
  Records records{data};
  Identification found(records, suite);
  try {
    found.remember();
    for (const auto& [file, namesakes] : records.files) {
      if (namesakes.isChanged) namesakes.save();
    }
  } catch (const FileError&) {
    // On a full or read-only disk a game can still be played, and its own writes tell the player.
    return found.id();
  }
  return found.id();
}

struct Enrolment::State {
  explicit State(const DataFolder& data) : lock(folderToLock(data)), records{data} {}

  FolderLock lock;
  Records records;
};

Enrolment::Enrolment(const DataFolder& data) : state_(std::make_unique<State>(data)) {}

Enrolment::~Enrolment() = default;

SuiteId Enrolment::enrol(const Suite& suite, const std::set<std::string>& closed,
                         const std::function<void(const std::string&)>& accept) {
  Identification found(state_->records, suite, closed);
  accept(found.id().key());
  found.remember();
  return found.id();
}

std::set<std::string> Enrolment::keysOfName(const SuiteId& id) {
  std::set<std::string> keys = state_->records.installedKeysOfName(id);
  for (const Build& build : state_->records.namesakesOf(id).builds) keys.insert(build.key);
  return keys;
}

std::map<std::filesystem::path, std::string> Enrolment::changedFiles() const {
  std::map<std::filesystem::path, std::string> texts;
  for (const auto& [file, namesakes] : state_->records.files) {
    if (namesakes.isChanged) texts[file] = formatFingerprints(namesakes.builds);
  }
  return texts;
}

std::filesystem::path lastPlaceOf(const DataFolder& data, const SuiteId& id) {
  const Namesakes namesakes(fingerprintsFileOf(data, id));
  const auto build = std::ranges::find(namesakes.builds, id.key(), &Build::key);
  return build == namesakes.builds.end() ? "" : build->fingerprints.back().place;
}

void forget(const DataFolder& data, const SuiteId& id) {
  const FolderLock lock(data.root());
  Namesakes namesakes(fingerprintsFileOf(data, id));
  deleteUnownedData(data, id);
  if (std::erase_if(namesakes.builds, [&](const Build& build) { return build.key == id.key(); }) ==
      0) {
    return;
  }
  try {
    namesakes.save();
  } catch (const FileError&) {
    return;  // On a full disk the key stays taken, which costs nothing but its number.
  }
}

}  // namespace candybar::identity
