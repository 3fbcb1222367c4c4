#include "cli/commands.h"

namespace candybar {

void addManagerCommands(CLI::App& /*app*/) {}

}  // namespace candybar
