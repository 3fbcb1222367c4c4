// The outer layer of an M3G file: its identifier, its header, and its sections with their
// checksums and compression.
#pragma once

#include <string_view>

#include "base/heap.h"
#include "m3g/loader/budget.h"
#include "m3g/loader/file_reader.h"

namespace candybar::m3g {

constexpr std::string_view fileIdentifier = "\xabJSR184\xbb\r\n\x1a\n";

// Everything here throws IOException.
class Sections {
public:
  // Reads the header. Whatever follows the size that it states is no part of the file.
  Sections(Heap& heap, LoadBudget& budget, FileReader file);

  bool hasExternalReferences() const { return hasExternalReferences_; }
  bool isAtEnd() const { return file_.isAtEnd(); }

  // The objects of the next section. They last until the next call.
  FileReader next();

private:
  std::size_t readHeader();
  std::string_view inflate(std::string_view packed, std::size_t size);

  Heap& heap_;
  LoadBudget& budget_;
  FileReader file_;
  HeapVector<char> inflated_;
  bool hasExternalReferences_ = false;
};

}  // namespace candybar::m3g
