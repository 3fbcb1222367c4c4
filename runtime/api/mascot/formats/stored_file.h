#pragma once

#include <string_view>

#include "base/exceptions.h"
#include "base/fields.h"

namespace candybar::mascot {

// Lists the file that an object was made from, and calls `load` with it when a keyframe is loaded.
// So the keyframe holds nothing that the file's reader has not checked. A disposed object has none.
template <class Load>
void listFile(Fields& fields, const HeapVector<char>& file, const Load& load) {
  if (fields.onlyFindsEdges()) return;
  fields.key("file");
  const std::string_view stored = fields.bytes({file.data(), file.size()});
  if (!fields.isLoading() || stored.empty()) return;
  try {
    load(stored);
  } catch (const RuntimeException& problem) {
    fields.refuse(problem.what());
  }
}

}  // namespace candybar::mascot
