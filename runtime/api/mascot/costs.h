// What each step counts for in Heap::noteWork, whose unit is the filling of one byte. Changing a
// number changes what recordings show.
#pragma once

#include <cstdint>

namespace candybar::mascot::work {

constexpr std::uint64_t perFileByte = 256;
constexpr std::uint64_t perTexel = 64;
constexpr std::uint64_t perBone = 4096;
constexpr std::uint64_t perVertex = 256;
constexpr std::uint64_t perPolygon = 512;       // To cull and clip it.
constexpr std::uint64_t perQueuedShape = 2048;  // To sort it. The rasteriser counts its pixels.
constexpr std::uint64_t perCall = 8192;
constexpr std::uint64_t perFlush = 32768;
constexpr std::uint64_t perCommand = 256;

}  // namespace candybar::mascot::work
