#include "m3g/loader/budget.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/exceptions.h"

namespace candybar::m3g {

void LoadBudget::addFile(std::size_t size) {
  if (++files_ > limits::modelFiles) {
    throw IOException(fmt::format("loading it reads more than {} files", limits::modelFiles));
  }
  allowed_ =
      std::min<std::uint64_t>(allowed_ + limits::modelBytesPerByte * size, limits::modelBytes);
  spend(size);
}

void LoadBudget::checkRoom(std::uint64_t bytes) const {
  if (bytes > allowed_ - spent_) {
    throw IOException(fmt::format("it unpacks to more than the {} MiB that its size allows",
                                  allowed_ / limits::mebibyte));
  }
}

void LoadBudget::spend(std::uint64_t bytes) {
  checkRoom(bytes);
  spent_ += bytes;
}

}  // namespace candybar::m3g
