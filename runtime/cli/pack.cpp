#include "cli/commands.h"

namespace candybar {

void addPackCommand(CLI::App& /*app*/) {}

}  // namespace candybar
