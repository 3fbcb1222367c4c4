#include "lua/bindings/bindings.h"

namespace candybar::lua {

void defineRecordStores(lua_State* /*L*/, const Classes& /*classes*/) {}

}  // namespace candybar::lua
