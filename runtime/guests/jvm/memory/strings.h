#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "jvm/classes/values.h"

namespace candybar::jvm {

// The interned strings. A literal lives for good, since translated code points at it. Any other is
// forgotten once nothing else holds it.
class Strings {
public:
  // Null if no string with this text is interned.
  String* find(TextView text) const;

  // Each gives the interned string that is equal to this one.
  String& intern(String& string);
  String& internAsLiteral(String& string);

  // Those that are not literals, in the order of their texts.
  std::vector<String*> others() const;

  // For the collector.
  std::span<String* const> literals() const { return literals_; }
  void forgetUnmarked();

private:
  struct Entry {
    String* string;
    bool isLiteral = false;
  };

  std::unordered_map<TextView, Entry> interned_;
  std::vector<String*> literals_;
};

}  // namespace candybar::jvm
