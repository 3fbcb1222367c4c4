#include "cli/commands.h"

namespace candybar {

void addCheckCommand(CLI::App& /*app*/) {}

}  // namespace candybar
