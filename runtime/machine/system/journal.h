#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "base/exceptions.h"
#include "base/fields.h"
#include "system/observer.h"

namespace candybar {

// An error of a guest's own, on its way through the core to the callback that it ends.
class GuestError : public std::exception {
public:
  GuestError(std::string message, std::string traceback)
      : failure_{std::move(message), std::move(traceback)} {}

  const char* what() const noexcept override { return failure_.message.c_str(); }
  const Failure& failure() const { return failure_; }

private:
  Failure failure_;
};

// Passes what happens in a phone on to its observers, and is where uncaught errors end.
class Journal {
public:
  void add(Observer& observer) { observers_.push_back(&observer); }
  void remove(Observer& observer) { std::erase(observers_, &observer); }

  template <class... Parameters, class... Arguments>
  void tell(void (Observer::*method)(Parameters...), const Arguments&... arguments) const {
    for (Observer* observer : observers_) (observer->*method)(arguments...);
  }

  void trace(Topic topic, std::string_view subject, std::string_view detail = {}) const {
    tell(&Observer::traced, topic, subject, detail);
  }

  // Runs guest code. If that throws, reports the error and returns false.
  template <class Code>
  bool guard(std::string_view where, Code&& code) {
    try {
      code();
      return true;
    } catch (const GuestError& error) {
      report(error.failure(), where);
    } catch (const Throwable& error) {
      report({std::string(error.classInfo().simpleName()) + ": " + error.what()}, where);
    }
    return false;
  }

  void report(Failure failure, std::string_view where) {
    failure.where = where;
    if (counting_) ++errorCount_;
    tell(&Observer::failed, failure);
  }

  int errorCount() const { return errorCount_; }

  void listFields(Fields& fields) {
    fields.within("errorCount", errorCount_, 0, std::numeric_limits<int>::max() / 2);
    fields.unstored(observers_, counting_);
  }

  // Later errors are still reported.
  void stopCounting() { counting_ = false; }

private:
  std::vector<Observer*> observers_;
  int errorCount_ = 0;
  bool counting_ = true;
};

}  // namespace candybar
