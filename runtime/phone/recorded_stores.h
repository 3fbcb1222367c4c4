// The lines of a recording's header that hold its record stores:
//
//   store NAME NEXT_ID VERSION MODIFIED private|readable|writable [OWNER]
//   record ID [HEX]
#pragma once

#include "phone/script_words.h"
#include "rms/store_data.h"

namespace candybar {

// Each reads what follows the line's first word. They throw UsageError.
void parseStoreLine(ScriptWords& words, StoreSnapshot& stores);
void parseRecordLine(ScriptWords& words, StoreSnapshot& stores);

std::string formatStores(const StoreSnapshot& stores);

}  // namespace candybar
