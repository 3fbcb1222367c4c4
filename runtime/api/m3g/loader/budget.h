#pragma once

#include <cstddef>
#include <cstdint>

#include "base/limits.h"

namespace candybar::m3g {

// Keeps what one load allocates and does in proportion to the files that it reads. A few bytes can
// ask for a large blank image or a bone on every vertex, and a few files can refer to one another
// any number of times. It counts in bytes.
class LoadBudget {
public:
  // These throw IOException if too little is left.
  void addFile(std::size_t size);
  void checkRoom(std::uint64_t bytes) const;
  void spend(std::uint64_t bytes);

private:
  int files_ = 0;
  std::uint64_t allowed_ = limits::modelLeastBytes;
  std::uint64_t spent_ = 0;
};

}  // namespace candybar::m3g
