// What libFuzzer calls. It leaves arguments with two dashes to the program: --target=NAME.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <span>

#include "fuzz/mutators/mutators.h"
#include "fuzz/targets/targets.h"
#include "m3g/model_writer.h"

namespace {

const candybar::fuzz::Target* chosen = nullptr;

// Returns false to leave the change to libFuzzer.
bool mutateStructure(std::string& bytes, candybar::Dice& dice) {
  if (chosen->name == "jar" || chosen->name == "sound") return false;
  if (chosen->name == "mbac" || chosen->name == "mtra") return false;
  if (chosen->name == "keyframe") {
    return !dice.oneIn(20) && candybar::fuzz::mutateKeyframe(bytes, dice);
  }
  if (chosen->name == "m3g") {
    if (!candybar::fuzz::holdsBareObjects(bytes) || dice.oneIn(3)) return false;
    candybar::m3g::writer::mutateObjects(bytes, dice);
    return true;
  }
  if (dice.oneIn(chosen->name == "class" ? 5 : 2)) return false;
  if (chosen->name != "class") {
    candybar::fuzz::mutateText(bytes, dice);
  } else if (dice.oneIn(5)) {
    bytes = candybar::fuzz::inventClass(dice);
  } else {
    const std::vector<std::string_view> files = candybar::fuzz::classFilesIn(bytes);
    const std::string_view old = dice.oneIn(2) ? files.back() : dice.anyOf(files);
    std::string file(old);
    candybar::fuzz::mutateClass(file, dice);
    bytes.replace(old.data() - bytes.data(), old.size(), file);
  }
  return true;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  for (const std::string_view argument : std::span(*arguments, *count)) {
    for (const candybar::fuzz::Target& target : candybar::fuzz::targets) {
      if (argument == "--target=" + std::string(target.name)) chosen = &target;
    }
  }
  if (chosen != nullptr) return 0;
  std::fputs("Give --target=NAME, where NAME is a folder of tests/fuzz/inputs.\n", stderr);
  std::exit(2);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosen->run({data, size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
  candybar::Dice dice(seed);
  std::string bytes(data, size);
  if (size > 0 && mutateStructure(bytes, dice) && bytes.size() <= room) {
    return bytes.copy(data, room);
  }
  return LLVMFuzzerMutate(data, size, room);
}
}
// NOLINTEND(readability-identifier-naming)
