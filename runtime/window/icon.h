#pragma once

#include "graphics/png.h"

namespace candybar {

// Candybar's own picture: a phone.
Bitmap drawIcon();

}  // namespace candybar
