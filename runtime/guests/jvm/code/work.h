// What running Java costs in emulated time. A unit of work is about a byte of bytecode, and is
// counted only at calls and backward branches. Changing a figure changes what recordings show:
// raise emulationVersion with it.
#pragma once

#include "system/time.h"

namespace candybar::jvm::work {

// The setting `cpu` says how many bytecodes run in a microsecond.
constexpr int perBytecode = 2;

// How much is done between visits to the scheduler.
constexpr int quantum = 20'000;

// Keeps a native that works for long without a pause from overflowing the count.
constexpr int mostOwed = 1 << 30;

// A loop or a method counts by its length, up to a point: a long one mostly skips its parts.
constexpr int ofStretch(int bytes) {
  constexpr int least = 8;
  constexpr int most = 256;
  return least + (bytes < most ? bytes : most);
}

// Added to the work of a jump that closes a loop which only waits for another thread. It is more
// than is ever left, so the jump always stops the interpreter: see Vm::settleWorkOfLoop.
constexpr int spinMark = quantum + 1;

constexpr int ofNativeCall = 64;
constexpr int ofThrow = 1000;

// For what is cleared or copied in bulk.
constexpr int ofBytes(std::size_t count) {
  constexpr std::size_t bytesPerUnit = 8;
  constexpr std::size_t most = 1 << 28;
  return static_cast<int>((count < most ? count : most) / bytesPerUnit);
}

// What is left of a quantum after such work.
constexpr int lessBytes(int left, std::size_t count) {
  const int less = left - ofBytes(count);
  return less > -mostOwed ? less : -mostOwed;
}

}  // namespace candybar::jvm::work
