// SIGINT and SIGTERM, as a request to end in order.
#pragma once

namespace candybar {

void catchStopSignals();
bool stopSignalCame();

}  // namespace candybar
