// Which key each build has in a data folder. Functions throw FileError.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "launch/data_folder.h"

namespace candybar::identity {

// The suite's ID, with the key of the build that it is, or else with a key that no build has.
// It writes only to give a build the saves that it had in release 0.2.1.
SuiteId identify(const DataFolder& data, const Suite& suite);

// The same, and the folder remembers the suite if it can be written. That must come before anything
// is stored under the key.
SuiteId enrol(const DataFolder& data, const Suite& suite);

// Enrols many suites, and leaves the writing to its owner. It has the folder's lock meanwhile.
class Enrolment {
public:
  explicit Enrolment(const DataFolder& data);
  ~Enrolment();

  // The builds with the keys `closed` take nothing but copies. `accept` gets the suite's key, and
  // if it throws, the suite is not remembered.
  SuiteId enrol(const Suite& suite, const std::set<std::string>& closed,
                const std::function<void(const std::string&)>& accept);

  // Those of all builds with this vendor and name, whether they are installed or not.
  std::set<std::string> keysOfName(const SuiteId& id);

  // What each file must hold from now on.
  std::map<std::filesystem::path, std::string> changedFiles() const;

private:
  struct State;
  std::unique_ptr<State> state_;
};

// Where the build's file or folder was last seen. Empty if that is not known.
std::filesystem::path lastPlaceOf(const DataFolder& data, const SuiteId& id);

// Frees a build's key.
void forget(const DataFolder& data, const SuiteId& id);

}  // namespace candybar::identity
