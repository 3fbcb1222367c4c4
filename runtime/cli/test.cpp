#include "cli/commands.h"

namespace candybar {

void addTestCommand(CLI::App& /*app*/) {}

}  // namespace candybar
