-- The tiles that were built rather than grown: bricks, crates, coins, pipes and ledges.

local Picture = require "lib.picture"
local legend = require "platformer.legend"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local earth, fire, sea, stone = palette.earth, palette.fire, palette.sea, palette.stone

local blocks = {}

blocks.brick = Picture.new(16, 16, function(x, y)
  local across, down = (x + y // 8 * 4) % 8, y % 8
  if across == 7 or down == 7 then
    return fire[1]
  end
  return down == 0 and fire[4] or (down == 6 or across == 6) and fire[2] or fire[3]
end)

---@param colour art.Colour
---@param rivet art.Colour
---@return art.Picture
local function box(colour, rivet)
  local picture = shapes.bevelled(shapes.rectangle(14, 14, colour))
  for corner = 0, 3 do
    picture:set(1 + corner % 2 * 11, 1 + corner // 2 * 11, rivet)
  end
  return picture:outlined()
end

local star = Picture.parse("...RR... ...RR... RRRRRRRR .RRRRRR. ..RRRR.. .RRRRRR. .RR..RR.", legend)

---@param sheen integer Where a streak of light crosses it.
---@return art.Picture
local function crate(sheen)
  return box(fire[5], fire[2]):recoloured(function(colour, x, y)
    return colour == fire[5] and math.abs(x + y - sheen) < 3 and fire[6] or colour
  end):draw(star)
end

blocks.crate = { crate(-9), crate(8), crate(15), crate(22) }
blocks.spent = box(earth[3], earth[1])
blocks.stone = box(stone[5], stone[3]):draw(shapes.bevelled(shapes.rectangle(6, 6, stone[4])):upsideDown())

local face = shapes.ball(10, { fire[4], fire[5], fire[5], fire[6] }):draw(Picture.parse("ho ho ho ho", legend))
blocks.coin = {}
for i, width in ipairs { 10, 8, 2, 6 } do
  blocks.coin[i] = face:resized(width, 10):outlined(fire[1]):framed(16, 16)
end

---A length of a pipe two tiles wide, with a highlight down its left.
---@param width integer
---@param height integer
---@return art.Picture
local function tube(width, height)
  local shades = { 4, 5, 6, 7, 8, 7, 6, 6, 6, 5, 5, 5, 4, 4, 3, 3 }
  return Picture.new(width, height, function(x) return sea[shades[x * #shades // width + 1]] end)
end

local flange = tube(30, 7):recoloured(function(colour, x, y)
  if x % 6 == 2 and (y == 3 or y == 4) then
    return y == 3 and fire[5] or fire[4] -- A brass bolt.
  end
  return y == 0 and palette.lighter(colour) or y == 6 and palette.darker(colour) or colour
end):outlined()

blocks.pipe = Picture.new(32, 32):draw(tube(26, 40):outlined())
  :draw(tube(26, 2):recoloured(palette.darker), 3, 9):draw(flange, 0, 0)

---The left end, the middle and the right end of a plank.
---@param shades art.Colour[]
---@return art.Picture[]
function blocks.ledge(shades)
  local plank = Picture.new(46, 6, function(x, y)
    local grain = y == 2 and x % 16 > 8 or y == 3 and x % 16 < 4
    return x % 16 == 6 and y == 2 and shades[1] or shades[y == 0 and 5 or y == 5 and 2 or (grain or y == 4) and 3 or 4]
  end):outlined()
  local pieces = {}
  for i = 0, 2 do
    pieces[i + 1] = Picture.new(16, 16):draw(plank, -16 * i, 0)
  end
  return pieces
end

local spike = Picture.parse("..w.. ..w.. .wWi. .wWi. wWWii wWWii WWiiI", legend):outlined()
blocks.spikes = Picture.new(16, 16):draw(spike, 0, 8):draw(spike, 5, 8):draw(spike, 10, 8)

return blocks
