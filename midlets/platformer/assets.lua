-- The files in /assets/platformer. Each is loaded when it is first used, and then kept.

local midp = require "midp"

---@param load fun(path: string): any
---@return table
local function cache(load)
  return setmetatable({}, {
    __index = function(loaded, name)
      loaded[name] = load("/assets/platformer/" .. name)
      return loaded[name]
    end,
  })
end

return {
  ---@type table<string, midp.Image>
  images = cache(function(path) return midp.Image.createImage(path .. ".png") end),
  ---@type table<string, midp.Player>
  tunes = cache(function(path) return midp.Manager.createPlayer(path .. ".mid") end),
  ---@type table<string, midp.Player>
  effects = cache(function(path) return midp.Manager.createPlayer(path .. ".wav") end),
}
