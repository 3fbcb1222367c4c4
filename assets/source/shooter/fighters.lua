-- The small planes. Each grid is the left half, nose up; the digits are its paint from dark to light.

local Picture = require "lib.picture"
local craft = require "shooter.craft"
local palette = require "lib.palette"

local fire, rose, sea, steel = palette.fire, palette.rose, palette.sea, palette.steel
local FRAME = 33

---@param paint art.Colour[] Five colours.
---@param half string
---@return art.Picture
local function fighter(paint, half)
  local legend = {
    ["-"] = craft.PROPELLER, w = palette.white, k = steel[1], g = steel[3], G = steel[4],
    r = fire[2], R = fire[3], O = fire[4], y = fire[5], b = sea[3], B = sea[5], c = sea[6], C = sea[8],
  }
  for i, colour in ipairs(paint) do
    legend[tostring(i)] = colour
  end
  local whole = Picture.parse(half, legend):mirrored()
  local middle = whole.width // 2
  -- The light comes from the left, so the fuselage is darker on its right.
  return whole:recoloured(function(colour, x)
    return x > middle and x <= middle + 2 and palette.darker(colour) or colour
  end):framed(FRAME, FRAME)
end

local player = fighter({ table.unpack(steel, 2) }, [[
  ............y
  .......----yy
  ..........ROO
  ..........ROO
  ..........rRR
  .....g.g..455
  .....k.k..455
  ...5555555355
  .O5555555534b
  OR4bBb44443bC
  RR4BwB43443bc
  rR4bBb43443bB
  .r3333334434b
  ....223333345
  ........22345
  ..........345
  ...........45
  ...........45
  ...........4O
  ........5554R
  .......R4444R
  .......r3332R
  ............r
]])

-- No enemy is green or blue, since it would vanish against the land or the sea.
local scout = fighter({ fire[1], rose[1], rose[2], rose[3], palette.white }, [[
  ..........G
  .....----gG
  ........kgg
  ........kgg
  ........345
  ..RRRR55345
  .555555534b
  544w44443bC
  44wkw4343bc
  .33w33343bB
  ...2223334b
  .......2345
  .........45
  .........RR
  .........45
  ......55545
  .....444435
  ......222.3
]])

local weaver = fighter({ fire[2], fire[3], fire[4], fire[5], fire[6] }, [[
  ...........G
  ......----gG
  .........kgG
  .........234
  .55555555555
  544kk4444444
  44kwwk434444
  344kk4434443
  .2222222222k
  ...k...k.2kb
  ..4444444kbC
  ..33333332kb
  ...222222234
  ..........34
  ..........34
  ..........3k
  .......5554k
  ......44443k
  .......222.k
]])

local chaser = fighter({ fire[1], fire[2], fire[3], fire[4], fire[5] }, [[
  ..........w
  .........Gw
  .........34
  .........34
  ........23b
  ........3bC
  .......43bc
  .....4433bB
  ...4433323b
  .4433w33234
  443333w3234
  w3322222234
  w21...kg234
  .......k.34
  .........3w
  .......443w
  ......4322w
  ......w..kk
  ..........y
]])

local gunner = fighter(palette.violet, [[
  .......y....k
  ....---y---.g
  ......gGg..45
  ......453.345
  ......453.34b
  ..555545353bC
  .5444445343bc
  y44y4445343bB
  y3yyy3453334b
  .22y224532234
  ......453..23
  ......343....
  .......4.....
  .......4.....
  .......4.....
  ......343....
  .....45y55555
  .....33y33333
  .......y.....
]])

---Rolls a plane: both wings foreshorten, and the one that dips falls into shade.
---@param drawing art.Picture
---@param roll integer From -2, hard left, to 2.
---@return art.Picture
local function banked(drawing, roll)
  local middle = FRAME // 2
  return Picture.new(FRAME, FRAME, function(x, y)
    local side = x < middle and -1 or 1
    local along = math.abs(x - middle) - 2
    if along <= 0 or roll == 0 then
      return drawing:get(x, y)
    end
    local dips = side * roll > 0
    local stretch = 1 + math.abs(roll) * (dips and 0.3 or 0.12)
    local colour = drawing:get(middle + side * (2 + math.floor(along * stretch + 0.4)), y)
    return dips and palette.darker(colour) or math.abs(roll) == 2 and palette.lighter(colour) or colour
  end)
end

local rolls = {}
for roll = -2, 2 do
  rolls[#rolls + 1] = banked(player, roll)
end

return {
  player = craft.sheet(rolls, player),
  scout = craft.sheet { scout:upsideDown() },
  weaver = craft.sheet { weaver:upsideDown() },
  chaser = craft.sheet(craft.headings(chaser:upsideDown())),
  gunner = craft.sheet { gunner:upsideDown() },
}
