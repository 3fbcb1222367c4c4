#include "lua/binding.h"

#include <algorithm>
#include <set>

namespace candybar::lua {

void checkUninitialised(lua_State* L, const ClassInfo& type) {
  const auto* handle = static_cast<Handle*>(lua_touserdata(L, 1));
  if (handle == nullptr || !Interpreter::of(L).classes().isInstance(L, 1, type)) {
    raiseBadArgument(L, 1, withArticle(type.name));
  }
  if (handle->object != nullptr) raiseInBinding(L, "this object has been initialised already");
}

lua_CFunction chooseShortened(lua_State* L, std::initializer_list<Candidate> overloads) {
  const int given = lua_gettop(L);
  const auto fits = [&](const Candidate& each) {
    return each.leastWidth <= given && given <= each.width;
  };
  if (std::ranges::count_if(overloads, fits) == 1) {
    return std::ranges::find_if(overloads, fits)->body;
  }
  std::set<int> widths;
  for (const Candidate& each : overloads) widths.insert(each.width);
  raiseBadCount(L, {widths.begin(), widths.end()});
}

}  // namespace candybar::lua
