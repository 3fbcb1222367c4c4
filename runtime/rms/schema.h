#pragma once

#include "rms/sqlite.h"

namespace candybar {

// Readies a file of saves for use, giving an empty one its tables. Throws StorageError, and leaves
// the file as it is, if it is damaged, another program's, or of a later format.
void adoptSaveFile(sqlite::Connection& connection);

}  // namespace candybar
