-- Clouds: heaps of billows that thin out towards their edges.

local Picture = require "lib.picture"
local noise = require "lib.noise"
local palette = require "lib.palette"

local steel = palette.steel
local TONES = { steel[4], steel[5], steel[5], steel[6], steel[6] }
local SHAPES = 6
local ALPHA_STEPS = 5

---@param width integer
---@param height integer
---@param seed integer
---@return fun(x: number, y: number): number thickness 0 outside the cloud, and about 1 at its highest.
local function heap(width, height, seed)
  local billows = {}
  local length = 0.6 + 0.4 * noise.at(0, 9, seed)
  for i = 1, 18 + seed % 3 * 4 do
    local along = (i * 0.618 + noise.at(i, 0, seed) * 0.2) % 1 * 2 - 1
    local radius = height * (0.31 - 0.13 * math.abs(along)) * (0.6 + 0.4 * noise.at(i, 1, seed))
    billows[i] = {
      x = width / 2 + along * length * (width / 2 - radius * 1.3 - 2),
      y = height / 2 + (noise.at(i, 2, seed) * 2 - 1) * (height / 2 - radius - 3) * (1 - 0.75 * along ^ 2),
      radius = radius,
    }
  end
  return function(x, y)
    local sum = 0
    for _, billow in ipairs(billows) do
      local rise = billow.radius - math.sqrt(((x - billow.x) / 1.2) ^ 2 + (y - billow.y) ^ 2)
      sum = sum + math.max(0, rise) ^ 3
    end
    return sum > 0 and (sum ^ (1 / 3) - noise.smooth(x / 4, y / 4, seed) * 1.5) / (height * 0.3) or 0
  end
end

---@param width integer
---@param height integer
---@param opacity integer
---@return art.Picture
local function clouds(width, height, opacity)
  local frames = {}
  for shape = 1, SHAPES do
    local thickness = heap(width, height, width + shape)
    frames[shape] = Picture.new(width, height, function(x, y)
      local step = math.min(ALPHA_STEPS, math.ceil(thickness(x, y) * ALPHA_STEPS * 2.4))
      local slope = (thickness(x + 1, y + 2) - thickness(x - 1, y - 2)) * height / 15
      local tone = palette.pick(TONES, 0.68 + slope * 0.55 - (y / height - 0.5) * 0.5)
      return step > 0 and palette.faded(tone, opacity * step // ALPHA_STEPS) or 0
    end)
  end
  return Picture.sheet(frames, 3)
end

return {
  ["clouds-low"] = clouds(72, 40, 185),
  ["clouds-high"] = clouds(128, 72, 155),
}
