// A game's cover is a frame from its first seconds, with keys pressed to get past its logos.
#pragma once

#include <atomic>
#include <optional>
#include <span>

#include "graphics/bitmap.h"
#include "launch/launch.h"
#include "player/library/index.h"

namespace candybar::library {

// How much a frame has to show, from 0 for a blank one to about 1 for one that is full of detail.
double interestOf(Size size, std::span<const Argb> pixels);

// Runs the game with no saves, for a bounded time. Nothing if it stays blank, or if `stop` is set.
std::optional<Bitmap> takeCover(const Launch& launch, const std::atomic<bool>& stop);

// Covers are cached. One with no pixels says that the game showed nothing. There is none to read
// if the build or its settings have changed since.
std::optional<Bitmap> readCover(const DataFolder& data, const Build& build);
void writeCover(const DataFolder& data, const Build& build, const Bitmap& cover);
void deleteCover(const DataFolder& data, const std::string& key);

}  // namespace candybar::library
