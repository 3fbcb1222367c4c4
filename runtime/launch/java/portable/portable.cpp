#include "launch/java/portable/portable.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "embedded/javaAnimator.h"
#include "embedded/javaAtlas.h"
#include "embedded/javaBakedInput.h"
#include "embedded/javaBakedLayer.h"
#include "embedded/javaMap.h"
#include "embedded/javaMapLayer.h"
#include "embedded/javaMapObject.h"
#include "embedded/javaMapTile.h"
#include "embedded/javaProperties.h"
#include "embedded/javaTileset.h"
#include "jvm/verifier/bytecode.h"
#include "launch/java/portable/baked_map.h"
#include "launch/suite_classes.h"
#include "suite/joined_resources.h"
#include "suite/pack.h"

namespace candybar::java {
namespace {

constexpr std::string_view mapClass = "candybar/Map";

std::vector<Source> portableSources() {
  const auto source = [](const char* file, std::string_view text) {
    return Source{file, std::string(text)};
  };
  return {source("Animator.java", embedded::javaAnimator),
          source("Atlas.java", embedded::javaAtlas),
          source("BakedInput.java", embedded::javaBakedInput),
          source("BakedLayer.java", embedded::javaBakedLayer),
          source("Map.java", embedded::javaMap),
          source("MapLayer.java", embedded::javaMapLayer),
          source("MapObject.java", embedded::javaMapObject),
          source("MapTile.java", embedded::javaMapTile),
          source("Properties.java", embedded::javaProperties),
          source("Tileset.java", embedded::javaTileset)};
}

// Candybar has these two parts of later Java because javac's output calls them.
std::optional<std::string> laterJavaIn(const jvm::MemberReference& method) {
  constexpr std::string_view package = "java/lang/";
  if (!method.className.starts_with(package)) return std::nullopt;
  const std::string_view type = method.className.substr(package.size());
  if (type == "StringBuilder") return "StringBuilder";
  const bool boxes = method.name == "valueOf" && type != "String" && method.descriptor[1] != 'L';
  return boxes ? std::optional(fmt::format("{}.valueOf of a primitive", type)) : std::nullopt;
}

// A phone's verifier needs a StackMap wherever control can arrive other than from the line before.
bool needsStackMap(const jvm::MethodInfo& method) {
  if (method.codeAttribute.empty()) return false;
  const jvm::MethodBody body = jvm::ClassFile::bodyOf(method);
  for (int offset = 0; offset < std::ssize(body.bytecode);) {
    const jvm::Bytecode instruction = jvm::decode(body.bytecode, offset);
    if (!instruction.targets().empty()) return true;
    offset = instruction.next;
  }
  return !body.handlers.empty();
}

bool hasStackMaps(const jvm::ClassFile& file) {
  for (int index = 1; index < static_cast<int>(file.constantCount()); ++index) {
    if (file.tagAt(index) == jvm::ClassFile::Tag::utf8 && file.utf8At(index) == "StackMap") {
      return true;
    }
  }
  return false;
}

}  // namespace

bool usesMapClass(const Resources& resources) {
  bool uses = false;
  forEachClass(resources, [&](const jvm::ClassFile& file) {
    uses |= std::ranges::count(classesNamedBy(file), mapClass) > 0;
  });
  return uses;
}

Suite withPortableMaps(Suite suite, const Warner& warn) {
  if (!usesMapClass(*suite.resources)) return suite;
  BakedMaps baked = bakeMaps(*suite.resources, pathsToShip(*suite.resources));
  std::ranges::for_each(baked.warnings, warn);
  auto all = std::make_shared<JoinedResources>();
  all->add(compile(portableSources()),
           [](const std::string& path) { return path.starts_with(portableFolder); });
  all->add(std::move(baked.files));
  all->add(suite.resources);
  suite.resources = std::move(all);
  return suite;
}

std::vector<std::string> reasonsToNeedCandybar(const Resources& resources) {
  const bool hasMapClass = resources.read(fmt::format("/{}.class", mapClass)).has_value();
  std::set<std::string> reasons;
  forEachClass(resources, [&](const jvm::ClassFile& file) {
    for (int index = 1; index < static_cast<int>(file.constantCount()); ++index) {
      if (file.tagAt(index) != jvm::ClassFile::Tag::method) continue;
      const jvm::MemberReference method = file.methodAt(index);
      if (method.className == mapClass && !hasMapClass) {
        reasons.insert("it uses candybar.Map, and was not packed from its sources");
      } else if (method.className == mapClass && method.name.ends_with("Grid")) {
        reasons.insert(fmt::format("it calls Map.{}, and only Tiled maps are baked", method.name));
      } else if (const auto part = laterJavaIn(method)) {
        reasons.insert(fmt::format("it uses {}, which phones lack", *part));
      }
    }
  });
  return {reasons.begin(), reasons.end()};
}

std::optional<std::string> findUnpreverifiedClass(const Resources& resources) {
  std::optional<std::string> found;
  forEachClass(resources, [&](const jvm::ClassFile& file) {
    if (!found && !hasStackMaps(file) && std::ranges::any_of(file.methods, needsStackMap)) {
      found = file.name;
    }
  });
  return found;
}

}  // namespace candybar::java
