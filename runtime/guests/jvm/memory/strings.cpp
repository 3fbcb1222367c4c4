#include "jvm/memory/strings.h"

#include <algorithm>
#include <utility>

namespace candybar::jvm {

String* Strings::find(TextView text) const {
  const auto found = interned_.find(text);
  return found != interned_.end() ? found->second.string : nullptr;
}

String& Strings::intern(String& string) {
  return *interned_.try_emplace(string.view(), Entry{&string}).first->second.string;
}

String& Strings::internAsLiteral(String& string) {
  Entry& entry = interned_.try_emplace(string.view(), Entry{&string}).first->second;
  if (!std::exchange(entry.isLiteral, true)) literals_.push_back(entry.string);
  return *entry.string;
}

std::vector<String*> Strings::others() const {
  std::vector<String*> strings;
  for (const auto& [text, entry] : interned_) {
    if (!entry.isLiteral) strings.push_back(entry.string);
  }
  std::ranges::sort(strings, {}, &String::view);
  return strings;
}

void Strings::forgetUnmarked() {
  std::erase_if(interned_, [](const auto& entry) { return !entry.second.string->marked; });
}

}  // namespace candybar::jvm
