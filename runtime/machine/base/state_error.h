#pragma once

#include "base/errors.h"

namespace candybar {

// A saved state cannot be loaded.
class StateError : public FileError {
public:
  using FileError::FileError;
};

}  // namespace candybar
