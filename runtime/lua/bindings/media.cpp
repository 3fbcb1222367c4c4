#include "lua/bindings/bindings.h"

namespace candybar::lua {

void defineMedia(lua_State* /*L*/, const Classes& /*classes*/) {}

}  // namespace candybar::lua
