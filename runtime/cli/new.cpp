#include "cli/commands.h"

namespace candybar {

void addNewCommand(CLI::App& /*app*/) {}

}  // namespace candybar
