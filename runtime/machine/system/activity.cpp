#include "system/activity.h"

#include "system/scheduler.h"

namespace candybar {

Activity::Activity(Scheduler& scheduler, std::string_view name, Local local)
    : scheduler_(scheduler), thread_(scheduler.current_), name_(name), local_(local) {
  if (thread_ == nullptr) return;
  if (isResuming()) scheduler_.loadActivity(*this);
  outer_ = std::exchange(thread_->activity_, this);
}

Activity::~Activity() {
  if (thread_ == nullptr) return;
  thread_->activity_ = outer_;
  if (isResuming()) scheduler_.stopResuming("a thread's calls do not lead to a wait");
}

bool Activity::isResuming() const {
  return scheduler_.isResuming();
}

bool Activity::enters(std::string_view step, bool isDue) {
  const bool isTaken = isResuming() ? step == storedStep_ : isDue;
  step_ = isTaken ? step : std::string_view();
  return isTaken;
}

void Activity::require(bool holds, std::string_view problem) const {
  if (holds || !isResuming()) return;
  scheduler_.stopResuming(problem);
  throw ThreadTerminated{};
}

bool Activity::canBeSaved() const {
  return !step_.empty() && (local_.variable == nullptr || local_.canBeSaved(local_.variable));
}

void Activity::transfer(Fields& fields) {
  fields.beginRecord();
  fields.key("name");
  fields.require(fields.bytes(name_) == name_, "a thread is in a call that it cannot have made");
  fields.key("step");
  storedStep_ = fields.bytes(step_);
  if (local_.variable != nullptr) local_.list(fields, local_.key, local_.variable);
  fields.end();
}

}  // namespace candybar
