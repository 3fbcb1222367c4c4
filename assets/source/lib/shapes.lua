-- Simple solids, all lit from the top left.

local Picture = require "lib.picture"
local palette = require "lib.palette"

local shapes = {}

---@param width integer
---@param height integer
---@param colour art.Colour
---@return art.Picture
function shapes.rectangle(width, height, colour)
  return Picture.new(width, height, function() return colour end)
end

---Lightens the top and left edges of any shape, and darkens the others.
---@param picture art.Picture
---@return art.Picture
function shapes.bevelled(picture)
  return picture:recoloured(function(colour, x, y)
    if picture:get(x + 1, y) == 0 or picture:get(x, y + 1) == 0 then
      return palette.darker(colour)
    elseif picture:get(x - 1, y) == 0 or picture:get(x, y - 1) == 0 then
      return palette.lighter(colour)
    end
    return colour
  end)
end

---@param diameter integer
---@param colourAt fun(u: number, v: number, x: integer, y: integer): art.Colour? u and v run from -1 to 1.
---@return art.Picture
function shapes.round(diameter, colourAt)
  return Picture.new(diameter, diameter, function(x, y)
    local u, v = (2 * x + 1) / diameter - 1, (2 * y + 1) / diameter - 1
    return u * u + v * v <= 1 and colourAt(u, v, x, y) or 0
  end)
end

---@param diameter integer
---@param colour art.Colour
---@return art.Picture
function shapes.disc(diameter, colour)
  return shapes.round(diameter, function() return colour end)
end

---How bright a ball is at a point on it.
---@param u number From -1 at the left to 1 at the right.
---@param v number From -1 at the top to 1 at the bottom.
---@return number brightness From about 0 to 1.
function shapes.light(u, v)
  return 1 - math.sqrt((u + 0.35) ^ 2 + (v + 0.4) ^ 2) / 1.5
end

---@param diameter integer
---@param colours art.Colour[] From dark to light.
---@return art.Picture
function shapes.ball(diameter, colours)
  return shapes.round(diameter, function(u, v) return palette.pick(colours, shapes.light(u, v)) end)
end

---Bands of colour from top to bottom, which meet in a few rows of dither.
---@param width integer
---@param height integer
---@param colours art.Colour[]
---@param curve? number Above 1, the bands narrow towards the bottom.
---@return art.Picture
function shapes.gradient(width, height, colours, curve)
  return Picture.new(width, height, function(x, y)
    local dither = ({ -6, 2, 6, -2 })[x % 2 + y % 2 * 2 + 1]
    return palette.pick(colours, (math.max(0, y + dither) / height) ^ (curve or 1))
  end)
end

return shapes
