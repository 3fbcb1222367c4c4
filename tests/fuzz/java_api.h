#pragma once

#include <vector>

#include "jvm/classes/loader.h"
#include "support/pictures.h"

namespace candybar::fuzz {

// All that a MIDlet can reach of the class library, as its class files give it.
struct JavaApi {
  struct Member {
    jvm::Method* method;
    std::vector<std::string_view> parameters;
    std::vector<jvm::Class*> parameterClasses;  // Of those that are objects.
    jvm::Class* result;                         // For a constructor, its class. Null for a number.
  };

  explicit JavaApi(jvm::Loader& loader);

  std::vector<jvm::Class*> classes;
  std::vector<Member> members;
};

constexpr int staticNative =
    static_cast<int>(jvm::Flag::isStatic) | static_cast<int>(jvm::Flag::native);

bool isReachable(const jvm::MemberInfo& member);

// The class file of `name`, which extends or implements `type`. It overrides what is abstract and
// some of the rest. Each override hands its objects to the static native method "keep", and returns
// what "answer" makes of the method's place in `results`, to which this adds its result type.
std::string subclassOf(const jvm::Class& type, std::string_view name,
                       std::vector<std::string_view>& results, Dice& dice);

}  // namespace candybar::fuzz
