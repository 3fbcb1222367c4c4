#include "player/stats.h"

#include <fmt/core.h>

#include <bit>
#include <cctype>

namespace candybar {

std::uint64_t hashWithFrame(std::uint64_t framesHash, std::uint64_t checksum) {
  constexpr std::uint64_t oddMultiplier = 0x9E3779B97F4A7C15;
  return (std::rotl(framesHash, 29) + checksum) * oddMultiplier;
}

std::string Stats::toJson() const {
  constexpr std::string_view reasons[] = {"frames",    "duration",   "destroyed", "idle",
                                          "no_frames", "replayed",   "diverged",  "halted",
                                          "closed",    "interrupted"};
  return fmt::format(R"({{
  "frames": {},
  "emulated_ms": {},
  "frames_hash": "{:016x}",
  "end_reason": "{}",
  "uncaught_errors": {},
  "peak_heap_bytes": {},
  "peak_sprites": {},
  "sprites_created": {},
  "leaked_objects": {}
}}
)",
                     frames, toMilliseconds(emulated), framesHash,
                     reasons[static_cast<int>(endReason)], uncaughtErrors, peakHeapBytes,
                     peakSprites, spritesCreated, leakedObjects);
}

OutputKind statsOutput() {
  return {"the figures of an earlier run", [](const std::filesystem::path& file) {
            std::string json = readStartOfFile(file);
            std::erase_if(json, [](unsigned char c) { return std::isspace(c) != 0; });
            // A map or a sprite sheet's description has objects or lists inside it.
            return json.starts_with('{') && json.find_first_of("{[", 1) == std::string::npos &&
                   json.find(R"("frames_hash":)") != std::string::npos;
          }};
}

}  // namespace candybar
