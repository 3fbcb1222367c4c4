#include "launch/guess/code.h"

#include <algorithm>
#include <optional>

#include "jvm/verifier/bytecode.h"
#include "launch/suite_classes.h"
#include "system/settings.h"

namespace candybar::guess {
namespace {

constexpr std::size_t mostCodeBytes = std::size_t{384} << 10;

std::size_t codeBytesIn(const ArchiveResources& jar) {
  std::size_t total = 0;
  for (const std::string& path : jar.list()) {
    if (path.ends_with(".class")) total += jar.sizeOf(path);
  }
  return total;
}

// Games hand a key's code on to methods of any name, as the first argument.
bool mayTakeKey(const jvm::MethodInfo& method) {
  const std::string_view parameters = method.descriptor.substr(0, method.descriptor.find(')'));
  return !method.codeAttribute.empty() && (parameters == "(I" || parameters == "(IZ");
}

}  // namespace

std::set<int> numbersComparedIn(std::string_view code) {
  std::set<int> numbers;
  std::optional<int> pushed;
  for (int offset = 0; offset < std::ssize(code);) {
    const jvm::Bytecode bytecode = jvm::decode(code, offset);
    if (pushed && (bytecode.name == "if_icmpeq" || bytecode.name == "if_icmpne")) {
      numbers.insert(*pushed);
    }
    for (const auto& [key, target] : bytecode.cases) {
      if (target != bytecode.target) numbers.insert(key);
    }
    pushed.reset();
    if (bytecode.category == jvm::Category::constant) pushed = bytecode.operand;
    offset = bytecode.next;
  }
  return numbers;
}

CodeSurvey::CodeSurvey(const ArchiveResources& jar) {
  if (codeBytesIn(jar) > mostCodeBytes) return;
  forEachClass(jar, [&](const jvm::ClassFile& file) {
    for (const std::string_view name : classesNamedBy(file)) {
      for (const Maker& maker : Maker::all()) {
        if (name.starts_with(maker.package)) makers_.insert(&maker);
      }
    }
    for (const jvm::MethodInfo& method : file.methods) {
      if (!mayTakeKey(method)) continue;
      // Only negative numbers count, since a game compares with small positive ones for many
      // reasons.
      const std::set<int> numbers = numbersComparedIn(jvm::ClassFile::bytecodeOf(method));
      keyCodes_.insert(numbers.begin(), numbers.lower_bound(0));
    }
  });
}

bool CodeSurvey::knowsKeysOf(const Device& device) const {
  return knowsArrowsOf(device) || (knows(device, Key::soft1) && knows(device, Key::soft2));
}

bool CodeSurvey::missesKeysOn(const Device& device) const {
  const Device& usual = *defaultDevice();
  const auto isMissed = [&](Key key) {
    return knows(usual, key) &&
           std::ranges::count(device.keyCodes, usual.keyCodes[indexOf(key)]) == 0;
  };
  return isMissed(Key::soft1) || isMissed(Key::soft2) ||
         (knowsArrowsOf(usual) && !knowsArrowsOf(device));
}

bool CodeSurvey::knowsArrowsOf(const Device& device) const {
  return std::ranges::all_of(std::array{Key::up, Key::down, Key::left, Key::right},
                             [&](Key key) { return knows(device, key); });
}

}  // namespace candybar::guess
