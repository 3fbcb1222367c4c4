-- What stands on the ground. Each piece fills a whole number of 16-pixel tiles.

local Picture = require "lib.picture"
local palette = require "lib.palette"
local shapes = require "lib.shapes"
local terrain = require "shooter.terrain"

local earth, fire, leaf = palette.earth, palette.fire, palette.leaf
local sea, steel, stone = palette.sea, palette.steel, palette.stone

local LEGEND = {
  l = leaf[2], L = leaf[4], m = leaf[6], e = earth[2], E = earth[4], w = palette.white, W = steel[5],
  k = stone[2], g = stone[4], G = stone[5], h = stone[6], y = fire[5], R = fire[3], f = sea[7],
}

---Gives an object its outline and shadow, and centres it on as many tiles as it needs.
---@param object art.Picture
---@param height integer
---@param outline? art.Colour
---@return art.Picture
local function standing(object, height, outline)
  local whole = object:outlined(outline or stone[1]):shadowed(height)
  return whole:framed((whole.width + 15) // 16 * 16, (whole.height + 15) // 16 * 16)
end

---A pitched roof whose ridge runs across.
---@param width integer
---@param height integer
---@param colour art.Colour
---@return art.Picture
local function roof(width, height, colour)
  local slopes = Picture.new(width, height, function(x, y)
    local tone = y < height // 2 and colour or palette.darker(colour)
    local ridge, groove = y == height // 2 - 1, x % 3 == 2 and y % 4 ~= 0
    return ridge and palette.lighter(colour) or groove and palette.darker(tone) or tone
  end)
  return slopes:draw(shapes.bevelled(shapes.rectangle(3, 3, stone[5])), width - 5, 1)
end

---A roof over a strip of wall with windows.
---@param width integer
---@param height integer
---@param colour art.Colour
---@param wall art.Colour
---@param window art.Colour
---@return art.Picture
local function building(width, height, colour, wall, window)
  local walls = Picture.new(width, height, function(x, y)
    return x % 4 > 1 and x < width - 1 and y == height - 2 and window or wall
  end)
  return standing(walls:draw(roof(width, height - 3, colour), 0, 0), 2)
end

---@param colour art.Colour
---@return art.Picture
local function container(colour)
  return shapes.bevelled(Picture.new(12, 5, function(x) return x % 2 == 0 and colour or palette.darker(colour) end))
end

---@param first art.Colour
---@param second art.Colour
---@return art.Picture
local function cargo(first, second)
  return Picture.new(12, 11):draw(container(first), 0, 0):draw(container(second), 0, 6)
end

---@param frame integer From 0 to 3.
---@return art.Picture
local function windmill(frame)
  local sails = Picture.new(25, 25, function(x, y)
    local dx, dy = x - 12, y - 12
    for _ = 1, 4 do
      if dx >= 0 and dx <= 11 and dy == 0 then return earth[2] end
      if dx >= 4 and dx <= 11 and dy > 0 and dy <= 3 then return steel[dy == 3 and 5 or 6] end
      dx, dy = dy, -dx
    end
  end):rotated(frame * math.pi / 8)
  return standing(shapes.ball(15, { earth[2], earth[3], earth[4] }):framed(25, 25):draw(sails), 3, earth[1])
end

---@return art.Picture
local function freighter()
  local hull = Picture.new(9, 72, function(x, y)
    local inside = x - math.max(0, 14 - y) ^ 2 / 24 - math.max(0, y - 67) ^ 2 / 5
    return inside >= 1.5 and earth[2] or inside >= 0 and stone[5] or 0
  end):mirrored()
  hull:draw(cargo(sea[5], earth[4]), 3, 14):draw(cargo(fire[2], leaf[3]), 3, 27):draw(cargo(earth[4], sea[5]), 3, 40)
  hull:draw(shapes.bevelled(shapes.rectangle(13, 10, steel[4])):shadowed(1, stone[1]), 2, 55)
  return standing(hull:draw(shapes.disc(5, fire[2]):draw(shapes.disc(3, palette.ink)), nil, 58), 3)
end

---@return art.Picture
local function crane()
  local jib = Picture.new(40, 5, function(x, y)
    return (y % 4 == 0 or (x + y) % 4 == 0) and earth[y == 4 and 3 or 4] or stone[2]
  end)
  local cab = shapes.bevelled(shapes.rectangle(9, 9, fire[4])):draw(shapes.rectangle(2, 5, sea[7]), 6, 2)
  local base = shapes.bevelled(shapes.rectangle(11, 11, stone[4]))
  return standing(Picture.new(40, 11):draw(base, 15, 0):draw(jib):draw(cab, 16, 1), 3)
end

---The end of a runway, above a length that repeats.
---@return art.Picture
local function runway()
  return Picture.new(16, 32, function(x, y)
    local threshold = y >= 3 and y < 12 and x > 4 and x % 3 ~= 0
    local dash = x == 15 and y >= 20 and y < 28
    return x == 0 and 0 or x == 1 and y % 16 == 8 and fire[5] or (threshold or dash or x == 3) and stone[5] or stone[2]
  end):mirrored():framed(32, 32)
end

local palm = Picture.parse([[
  ...mL..mL...
  .m..mLmL..L.
  mLmL.mL.mLLl
  ...mLmLmLl..
  ..mmLeELl...
  .mLLlEeLLLl.
  mL..mLlLl.Ll
  L..mL.Ll.l.l
  ...L..Ll.l..
  ...l...l....
]], LEGEND)

local boulders = Picture.parse([[
  ...hhG......
  ..hhGGg.....
  .hhGGggk....
  .hGGgggk....
  .GGgggkk.hG.
  ..ggkkk.hGgk
  ........Ggkk
  ...hG....kk.
  ...gk.......
]], LEGEND)

local sailboat = Picture.parse([[
  ...E.....
  ..EeE....
  ..Eew....
  .EEeww...
  .EEewww..
  .EEewwWW.
  .EEewWWWW
  .EEeRRRR.
  .EeeeE...
  ..EEE....
]], LEGEND)

local thatch = shapes.round(11, function(u, v)
  local straw = math.atan(v, u) / math.pi * 5 % 1 < 0.3 and 0.25 or 0
  return palette.pick({ table.unpack(earth, 2) }, 0.65 - (u + v) * 0.3 - straw)
end)

local fuelTank = shapes.ball(24, { table.unpack(steel, 2, 5) })
  :draw(shapes.disc(18, steel[4]):outlined(steel[2]))
  :draw(shapes.rectangle(18, 2, steel[3])):draw(shapes.ball(6, { steel[2], steel[3], steel[5] }))

local lighthouse = shapes.ball(11, { steel[4], steel[5], steel[6] })
  :draw(shapes.ball(7, { fire[2], fire[3], fire[4] })):draw(shapes.disc(3, fire[6]))

local bridge = Picture.new(16, 16, function(x, y)
  local rail = y == 2 or y == 12
  return rail and earth[1] or y > 2 and y < 12 and earth[x % 4 == 0 and 2 or 4] or y > 12 and palette.shadow or 0
end)

-- Each piece comes with its column and row in the scenery's part of the tileset.
---@type [integer, integer, art.Picture][]
return {
  { 0, 0, standing(palm, 2, leaf[1]) },
  { 1, 0, standing(terrain.tree(12, 4), 2, leaf[1]) },
  { 2, 0, standing(terrain.tree(7, 9), 1, leaf[1]) },
  { 3, 0, standing(boulders, 1) },
  { 4, 0, standing(thatch, 2, earth[1]) },
  { 5, 0, standing(lighthouse, 3) },
  { 6, 0, standing(sailboat, 2, sea[2]) },
  { 7, 0, bridge },
  { 8, 0, building(12, 12, fire[3], earth[6], sea[3]) },
  { 9, 0, building(12, 11, steel[3], earth[6], sea[3]) },
  { 10, 0, building(24, 12, fire[3], earth[6], sea[3]) },
  { 12, 0, standing(cargo(fire[2], sea[5]), 2) },
  { 13, 0, standing(cargo(earth[4], leaf[3]), 2) },
  { 14, 0, freighter() },
  { 0, 1, windmill(0) },
  { 2, 1, windmill(1) },
  { 4, 1, windmill(2) },
  { 6, 1, windmill(3) },
  { 8, 1, runway() },
  { 10, 1, standing(fuelTank, 4) },
  { 12, 1, building(27, 26, earth[3], stone[4], fire[5]) },
  { 0, 3, building(43, 26, steel[3], stone[4], fire[5]) },
  { 3, 3, crane() },
}
