-- An explosion: a cluster of puffs that swell, cool from white to smoke, and break up.

local Picture = require "lib.picture"
local noise = require "lib.noise"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local fire, stone = palette.fire, palette.stone
local HEAT = { stone[2], stone[3], stone[4], fire[2], fire[3], fire[4], fire[5], fire[6], palette.white }
local PUFFS = 9

---@param diameter integer
---@param heat number From 0 for smoke to 1 for white heat.
---@return art.Picture
local function puff(diameter, heat)
  return shapes.round(diameter, function(u, v)
    return palette.pick(HEAT, heat + (shapes.light(u, v) - 0.5) * 0.42)
  end)
end

---@param size integer The width and height.
---@param age number From 0 to 1.
---@param seed integer
---@return art.Picture
return function(size, age, seed)
  local picture = Picture.new(size, size)
  local function place(part, angle, distance)
    local corner = (size - part.width + 1) / 2
    local x, y = corner + math.cos(angle) * distance, corner + math.sin(angle) * distance
    picture:draw(part, math.floor(x), math.floor(y))
  end

  local reach = size * (0.08 + 0.3 * math.sqrt(age))
  local swell = math.sin(math.pi * (0.2 + 0.72 * age))
  for i = 1, PUFFS do
    local angle = (i + noise.at(i, 0, seed) * 0.7) / PUFFS * 2 * math.pi
    local diameter = math.ceil(size * swell * (0.22 + 0.16 * noise.at(i, 1, seed)))
    local heat = 0.88 - age * (0.75 + 0.25 * noise.at(i, 2, seed))
    place(puff(diameter, heat), angle, reach * (0.7 + 0.3 * noise.at(i, 3, seed)))
    if age > 0.1 and age < 0.8 then
      place(shapes.disc(1, fire[5]), angle + 0.3, math.min(size / 2 - 1, reach * 1.5))
    end
  end
  if age < 0.7 then
    place(puff(math.ceil(size * swell * (0.52 - 0.4 * age)), 1.1 - age * 0.8), 0, 0)
  end
  return picture
end
