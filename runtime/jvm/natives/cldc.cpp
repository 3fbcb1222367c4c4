#include "jvm/binding.h"
#include "jvm/natives/natives.h"

namespace candybar::jvm {
namespace {

void printToConsole(Machine& machine, std::string_view text) {
  machine.journal.tell(&Observer::printed, text);
}

constexpr Native printStreamNatives[] = {
    {"emit", bound<printToConsole>},
};

}  // namespace

NativeClasses cldcNatives() {
  return {{"java/io/PrintStream", printStreamNatives}};
}

}  // namespace candybar::jvm
