#include "player/states/checkpoints.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/errors.h"

namespace candybar {

// Notes each file that is asked for, in the order of their first use.
class Checkpoints::NotedFiles final : public Resources {
public:
  explicit NotedFiles(std::shared_ptr<const Resources> files) : files_(std::move(files)) {}

  std::size_t count() const { return uses_.size(); }

  // Asks for the files that `earlier` was asked for, until one differs. Gives how many are the
  // same.
  std::size_t repeat(const NotedFiles& earlier) {
    for (const Use& use : earlier.uses_) {
      try {
        if (checksumOfFile(files_->read(use.path)) != use.checksum) break;
      } catch (const FileError&) {
        break;
      }
      uses_.push_back(use);
      paths_.insert(use.path);
    }
    return count();
  }

  void forgetAfter(std::size_t kept) {
    for (; count() > kept; uses_.pop_back()) paths_.erase(uses_.back().path);
  }

  std::vector<std::string> list() const override { return files_->list(); }

private:
  struct Use {
    std::string path;
    std::optional<std::uint32_t> checksum;  // Nothing for a file that is missing.
  };

  static std::optional<std::uint32_t> checksumOfFile(const std::optional<std::string>& bytes) {
    return bytes ? std::optional(checksumOfBytes(*bytes)) : std::nullopt;
  }

  // A file that cannot be read is noted as missing.
  std::optional<std::string> readResolved(const std::string& path) const override {
    const bool isFirstUse = paths_.insert(path).second;
    if (isFirstUse) uses_.push_back({path});
    std::optional<std::string> bytes = files_->read(path);
    if (isFirstUse) uses_.back().checksum = checksumOfFile(bytes);
    return bytes;
  }

  std::string describeResolved(const std::string& path) const override {
    return files_->describe(path);
  }

  std::shared_ptr<const Resources> files_;
  mutable std::vector<Use> uses_;
  mutable std::set<std::string> paths_;
};

std::shared_ptr<const Keyframe> Checkpoints::beginRun(Origin& origin) {
  const Launch& launch = origin.launch;
  const auto earlier = std::exchange(files_, std::make_shared<NotedFiles>(launch.suite.resources));
  origin.files = files_;
  spentSinceLast_ = {};
  if (settings_ != launch.settings.emulationTexts() || properties_ != launch.suite.properties) {
    checkpoints_.clear();
  }
  settings_ = launch.settings.emulationTexts();
  properties_ = launch.suite.properties;
  if (checkpoints_.empty()) return nullptr;

  const std::size_t same = files_->repeat(*earlier);
  std::erase_if(checkpoints_, [&](const Checkpoint& each) { return each.filesRead > same; });
  files_->forgetAfter(checkpoints_.empty() ? 0 : checkpoints_.back().filesRead);
  return checkpoints_.empty() ? nullptr : checkpoints_.back().keyframe;
}

void Checkpoints::follow(TrackedPhone& tracked, std::chrono::nanoseconds spent) {
  constexpr std::size_t budget = std::size_t{32} << 20;
  spentSinceLast_ += spent;
  // A reload must stop at an error again, so nothing after one may be skipped.
  if (spentSinceLast_ < interval_ || tracked.phone().errorCount() > 0 || !tracked.takeKeyframe()) {
    return;
  }
  spentSinceLast_ = {};
  checkpoints_.push_back({tracked.history().keyframe, files_->count()});
  std::size_t bytes = 0;
  for (const Checkpoint& each : checkpoints_) bytes += each.keyframe->packed.size();
  if (bytes > budget) halve();
}

void Checkpoints::forgetFrom(Time time) {
  std::erase_if(checkpoints_, [&](const Checkpoint& each) { return each.keyframe->time >= time; });
}

void Checkpoints::halve() {
  std::vector<Checkpoint> kept;
  for (std::size_t i = 1; i < checkpoints_.size(); i += 2) kept.push_back(checkpoints_[i]);
  checkpoints_ = std::move(kept);
  interval_ *= 2;
}

}  // namespace candybar
