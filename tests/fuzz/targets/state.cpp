#include <fmt/core.h>
#include <xxhash.h>

#include "base/errors.h"
#include "fuzz/targets/targets.h"
#include "player/states/state_file.h"

namespace candybar::fuzz {

// The input has no checksum, since any change would then be refused for that alone.
bool tryState(std::string_view bytes) {
  const std::string file = fmt::format("{}{:016x}", bytes, XXH3_64bits(bytes.data(), bytes.size()));
  State state;
  try {
    state = parseState(file, "input.state");
  } catch (const FileError&) {
    return false;
  }
  const std::string written = formatState(state, "output.state");
  require(formatState(parseState(written, "output.state"), "output.state") == written,
          "a state reads back as written");
  return true;
}

}  // namespace candybar::fuzz
