// What a JAR's classes say about the phone.
#pragma once

#include <set>
#include <string_view>

#include "handsets/maker.h"
#include "suite/archive_resources.h"
#include "system/keys.h"

namespace candybar::guess {

// The constants that a method's bytecode tests for, with == or a switch. Throws as jvm::decode
// does.
std::set<int> numbersComparedIn(std::string_view code);

class CodeSurvey {
public:
  // Finds nothing in a JAR with so much code that reading it would delay the start. Such games came
  // when phones had become alike.
  explicit CodeSurvey(const ArchiveResources& jar);

  // Of code that is known only by the numbers that it compares key codes with.
  explicit CodeSurvey(std::set<int> keyCodes) : keyCodes_(std::move(keyCodes)) {}

  const std::set<const Maker*>& makers() const { return makers_; }
  const std::set<int>& keyCodes() const { return keyCodes_; }

  // The maker whose APIs it uses, unless it uses several makers' or none.
  const Maker* onlyMaker() const { return makers_.size() == 1 ? *makers_.begin() : nullptr; }

  // Whether it tests for both of the device's soft keys, or for all four of its arrows.
  bool knowsKeysOf(const Device& device) const;

  // Whether it tests for keys of the default device that this device does not have.
  bool missesKeysOn(const Device& device) const;

private:
  bool knows(const Device& device, Key key) const {
    return keyCodes_.contains(device.keyCodes[indexOf(key)]);
  }
  bool knowsArrowsOf(const Device& device) const;

  std::set<const Maker*> makers_;
  std::set<int> keyCodes_;
};

}  // namespace candybar::guess
