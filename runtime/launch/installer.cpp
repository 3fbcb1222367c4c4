#include "launch/installer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/errors.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/phrases.h"
#include "base/text.h"
#include "handsets/names.h"
#include "host/files.h"
#include "host/sync_files.h"
#include "launch/drafts.h"
#include "launch/identity/registry.h"
#include "suite/pack.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

namespace fs = std::filesystem;

bool namesPhone(std::string_view fileName) {
  return guess::phoneInName(fileName) || guess::screenInName(fileName);
}

void refuseWorseCopy(const Suite& suite, const InstalledSuite& installed) {
  const std::string old = inOneLine(trim(installed.name + " " + installed.version));
  const std::string wayOut =
      fmt::format("To replace it all the same, `candybar remove {}` first, which keeps its saves",
                  installed.id.key());
  const std::string version = suite.property("MIDlet-Version").value_or("");
  if (isOlderVersion(version, installed.version)) {
    throw OlderVersionError({suite.origin, 0,
                             fmt::format("version {} is older, so {} stays installed. {}",
                                         inOneLine(version), old, wayOut)});
  }
  std::optional<Diagnostic> damage = damageIn(suite);
  if (!damage ||
      (isPresent(installed.jar) && archiveOf(suite)->bytes() == readFile(installed.jar))) {
    return;
  }
  damage->message += fmt::format(". So {} stays installed. {}", old, wayOut);
  throw FileError(*damage);
}

}  // namespace

bool isOlderVersion(std::string_view version, std::string_view other) {
  const auto numbersIn = [](std::string_view text) {
    std::vector<std::optional<long>> numbers;
    for (const std::string_view part : split(text, '.')) numbers.push_back(parseNumber<long>(part));
    while (!numbers.empty() && numbers.back() == 0) numbers.pop_back();
    return numbers;
  };
  const auto own = numbersIn(version);
  const auto others = numbersIn(other);
  const auto isWord = [](const std::optional<long>& number) { return !number; };
  return std::ranges::none_of(own, isWord) && std::ranges::none_of(others, isWord) && own < others;
}

// The suites since the last commit.
struct Installer::Batch {
  explicit Batch(const DataFolder& data)
      : enrolment(data), suites(data.suitesFolder()), fingerprints(data.savesFolder()) {}

  identity::Enrolment enrolment;
  DraftFolder suites;  // Holds a folder for each of the keys.
  DraftFolder fingerprints;
  std::set<std::string> keys;
};

Installer::Installer(DataFolder data) : data_(std::move(data)) {}

Installer::~Installer() = default;

Installation Installer::add(const Suite& suite) {
  if (!batch_) batch_ = std::make_unique<Batch>(data_);
  std::set<std::string>& closed = keysByVersion_[suite.property("MIDlet-Version").value_or("")];
  Installation done;
  const SuiteId id = batch_->enrolment.enrol(suite, closed, [&](const std::string& key) {
    done.replaced = find(key);
    if (done.replaced) refuseWorseCopy(suite, *done.replaced);
    writeDraftOf(suite, key, done.replaced);
  });
  closed.insert(id.key());

  done.suite = find(id.key()).value();
  done.suite.jar = data_.suitesFolder() / id.key() / done.suite.jar.filename();
  std::set<std::string> keys = batch_->enrolment.keysOfName(id);
  keys.insert(id.key());
  for (const std::string& key : keys) {
    if (auto namesake = find(key)) done.namesakes.push_back(std::move(*namesake));
  }
  return done;
}

// The fingerprints go first, since a key must be taken before anything is stored under it.
void Installer::commit() {
  const std::unique_ptr<Batch> batch = std::move(batch_);
  if (!batch || batch->keys.empty()) return;
  std::vector<fs::path> drafts;
  const std::map<fs::path, std::string> fingerprints = batch->enrolment.changedFiles();
  const auto draftOf = [&](const fs::path& file) {
    return batch->fingerprints.path() / file.filename();
  };
  for (const auto& [file, text] : fingerprints) {
    writeDraft(drafts.emplace_back(draftOf(file)), text);
  }
  throwIfError(syncFiles(drafts), data_.savesFolder(), "write");
  drafts.clear();
  for (const std::string& key : batch->keys) {
    for (const fs::path& file : entriesOf(batch->suites.path() / key)) drafts.push_back(file);
  }
  throwIfError(syncFiles(drafts), data_.suitesFolder(), "install here");

  for (const auto& [file, text] : fingerprints) {
    std::error_code error;
    fs::rename(draftOf(file), file, error);
    throwIfError(error, file, "write");
  }
  for (const std::string& key : batch->keys) {
    const fs::path folder = data_.suitesFolder() / key;
    throwIfError(exchangeFolders(batch->suites.path() / key, folder), folder, "install here");
  }
}

std::optional<InstalledSuite> Installer::find(const std::string& key) const {
  return batch_->keys.contains(key) ? data_.installedIn(batch_->suites.path() / key)
                                    : data_.installedAs(key);
}

// A JAR keeps its bytes, which some games check, and its file's name, which often tells the phone
// that it was made for.
void Installer::writeDraftOf(const Suite& suite, const std::string& key,
                             const std::optional<InstalledSuite>& replaced) {
  const ArchiveResources* archive = archiveOf(suite);
  std::string stem = archive != nullptr ? suite.origin.stem().string() : "suite";
  if (replaced && namesPhone(replaced->build()) && !namesPhone(stem)) stem = replaced->build();
  const std::string name = stem.starts_with('.') ? "suite" + stem : stem;

  const DraftFolder draft(batch_->suites.path());
  writeDraft(draft.path() / (name + ".jad"), formatJad(suite.properties));
  if (archive != nullptr) {
    writeDraft(draft.path() / (name + ".jar"), archive->bytes());
  } else {
    writeDraft(draft.path() / (name + ".jar"), packSuite(suite));
  }
  const fs::path folder = batch_->suites.path() / key;
  throwIfError(exchangeFolders(draft.path(), folder), folder, "install here");
  batch_->keys.insert(key);
}

}  // namespace candybar
