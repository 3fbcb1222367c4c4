#include "launch/find_midlets.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "launch/suite_classes.h"
#include "suite/apis.h"
#include "suite/suite_files.h"

namespace candybar {
namespace {

struct Subclass {
  std::string name;
  bool isAbstract;
};

// The suite's classes, keyed by the name of their superclass.
std::multimap<std::string, Subclass> subclassesIn(const Resources& resources) {
  std::multimap<std::string, Subclass> subclasses;
  forEachClass(resources, [&](const jvm::ClassFile& file) {
    subclasses.emplace(file.parentName,
                       Subclass{std::string(file.name), file.has(jvm::Flag::abstract)});
  });
  return subclasses;
}

}  // namespace

void addUndeclaredMidlets(Suite& suite) {
  if (isLoneScript(suite) || hasMidletCode(suite)) return;
  std::multimap<std::string, Subclass> subclasses = subclassesIn(*suite.resources);
  // An SDK's library has the class MIDlet itself, and the MIDlets of its phone's own menus.
  const bool isSdk = suite.resources->read("/javax/microedition/midlet/MIDlet.class").has_value();
  std::set<std::string> midlets;
  std::vector<std::string> parents{"javax/microedition/midlet/MIDlet"};
  for (std::size_t i = 0; i < parents.size(); ++i) {
    // Taking each class out ends the walk even if classes extend each other in a circle.
    while (const auto child = subclasses.extract(parents[i])) {
      parents.push_back(child.mapped().name);
      const auto& [name, isAbstract] = child.mapped();
      if (!isAbstract && !(isSdk && apiOf(name))) midlets.insert(name);
    }
  }

  int number = 0;
  for (std::string name : midlets) {
    std::ranges::replace(name, '/', '.');
    const std::string title = midlets.size() == 1 ? suite.name() : name.substr(name.rfind('.') + 1);
    suite.properties[fmt::format("MIDlet-{}", ++number)] = fmt::format("{}, , {}", title, name);
  }
  if (number > 0) suite.properties.erase(fmt::format("MIDlet-{}", number + 1));
}

}  // namespace candybar
