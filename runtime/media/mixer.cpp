#include "media/mixer.h"

namespace candybar {

Mixer::Mixer(Machine& /*machine*/) {}

}  // namespace candybar
