// Every limit on what a suite may ask for. docs/limits.md lists them for users.
#pragma once

#include <cstddef>

namespace candybar::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

// What a MIDlet may hold at once, pixels included.
constexpr std::size_t heapBytes = 256 * mebibyte;

// One file, on disk or unpacked from an archive.
constexpr std::size_t fileBytes = 128 * mebibyte;

// One image. It would fill the heap.
constexpr std::size_t imagePixels = heapBytes / 4;

constexpr int minScreenSide = 16;
constexpr int maxScreenSide = 2048;

// Threads alive at once. A timer with waiting tasks is one.
constexpr int threads = 512;

}  // namespace candybar::limits
