-- The pictures in /assets/shooter. Each is loaded once and shared.

local midp = require "midp"

local images = {}

---@type table<string, midp.Image>
local loaded = {}

---@param name string The file's name without its folder or ".png".
---@return midp.Image
function images.get(name)
  loaded[name] = loaded[name] or midp.Image.createImage("/assets/shooter/" .. name .. ".png")
  return loaded[name]
end

return images
