// A suite's Java classes, for reading without running them.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "jvm/classes/class_file.h"
#include "suite/resources.h"

namespace candybar {

// Passes over a file that is no class, and over the rest of one that `visit` finds malformed.
void forEachClass(const Resources& resources,
                  const std::function<void(const jvm::ClassFile&)>& visit);

// The classes in its constant pool, such as "java/lang/Object". An array stands for its elements.
std::vector<std::string_view> classesNamedBy(const jvm::ClassFile& file);

}  // namespace candybar
