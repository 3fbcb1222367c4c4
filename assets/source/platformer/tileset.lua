-- The tileset. maps/platformer/tiles.tsx and the levels refer to tiles by position, so add only at the end.

local Picture = require "lib.picture"
local blocks = require "platformer.blocks"
local legend = require "platformer.legend"
local noise = require "lib.noise"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local earth, fire, leaf, olive = palette.earth, palette.fire, palette.leaf, palette.olive
local sea, steel, stone = palette.sea, palette.steel, palette.stone

-- The sides on which a tile of ground meets more ground. Their sum is its column.
local UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8

---@class art.Land
---@field soil art.Colour[] Four, from dark to light.
---@field turf art.Colour[] Four.

---@type art.Land[]
local LANDS = {
  { soil = { earth[1], earth[2], earth[3], earth[4] }, turf = { leaf[2], leaf[4], leaf[5], leaf[6] } },
  { soil = { steel[1], steel[2], steel[3], steel[4] }, turf = { sea[3], sea[5], sea[6], sea[7] } },
  { soil = { stone[1], stone[3], stone[4], stone[5] }, turf = { olive[2], olive[3], olive[4], olive[5] } },
}

---Soil with pebbles in it.
---@param soil art.Colour[]
---@param seed integer
---@return art.Picture
local function filling(soil, seed)
  local picture = shapes.rectangle(16, 16, soil[2])
  for i = 0, 3 do
    local x, y = i % 2 * 8 + math.floor(noise.at(i, 0, seed) * 4), i // 2 * 8 + math.floor(noise.at(i, 1, seed) * 5)
    local size = math.floor(noise.at(i, 2, seed) * 4)
    if size > 1 then
      picture:draw(shapes.ball(size + 2, { soil[1], soil[3], soil[3], soil[4] }):resized(size + 2, size + 1), x, y)
    else
      picture:draw(shapes.rectangle(size + 1, 1, soil[size == 0 and 3 or 1]), x, y)
    end
  end
  return picture
end

---How far a pixel lies inside the open sides, whose corners are rounded.
---@param sides integer
---@param x integer
---@param y integer
---@return number
local function depth(sides, x, y)
  local across = math.min(sides & LEFT == 0 and x or 16, sides & RIGHT == 0 and 15 - x or 16)
  local down = math.min(sides & UP == 0 and y or 16, sides & DOWN == 0 and 15 - y or 16)
  if across < 4 and down < 4 then
    return 4.4 - math.sqrt((4 - across) ^ 2 + (4 - down) ^ 2)
  end
  return math.min(across, down)
end

---@param land art.Land
---@param sides integer
---@return art.Picture
local function ground(land, sides)
  local FRINGE = { 5, 6, 7, 7, 6, 5, 5, 6, 6, 5, 6, 7, 8, 7, 6, 5 }
  return filling(land.soil, sides):recoloured(function(colour, x, y)
    local inside, fringe = depth(sides, x, y), sides & UP == 0 and FRINGE[x + 1] or -9
    if inside < 1 then
      return inside >= 0 and palette.ink or 0
    elseif y <= fringe then
      return land.turf[y == fringe and 1 or inside < 2 and y < 4 and 4 or y < fringe - 2 and 3 or 2]
    elseif y == fringe + 1 then
      return land.soil[1]
    elseif inside < 2.5 + noise.at(x // 2, y // 2, 3) * 2 then
      local lit = sides & LEFT == 0 and x < 6 and (sides & DOWN ~= 0 or y < 13)
      return land.soil[lit and (inside < 2 and 4 or 3) or 1]
    end
    return colour
  end)
end

---Round clumps of leaves, each given as its diameter, left and top.
---@param picture art.Picture
---@param shades art.Colour[]
---@param clumps integer[][]
---@return art.Picture
local function foliage(picture, shades, clumps)
  for _, clump in ipairs(clumps) do
    picture:draw(shapes.round(clump[1], function(u, v, x, y)
      return palette.pick(shades, shapes.light(u, v) + noise.at(x // 2, y // 2, clump[2]) * 0.25 - 0.15)
    end):outlined(palette.darker(shades[1])), clump[2], clump[3])
  end
  return picture
end

---@param shades art.Colour[]
---@return art.Picture
local function tree(shades)
  local trunk = Picture.new(12, 30, function(x, y)
    return math.abs(x - 5.5) < 3 + math.max(0, y - 25) * 0.7 and earth[x < 5 and 3 or x < 7 and 2 or 1] or 0
  end):outlined(earth[1])
  local clumps = { { 26, 10, 0 }, { 20, 0, 13 }, { 20, 26, 12 }, { 18, 6, 24 }, { 18, 22, 24 }, { 18, 14, 14 } }
  return foliage(Picture.new(48, 64):draw(trunk, 17, 33), shades, clumps)
end

---@param shades art.Colour[]
---@return art.Picture
local function bush(shades)
  return foliage(Picture.new(32, 16), shades, { { 16, 7, 1 }, { 12, 0, 7 }, { 12, 18, 6 } })
end

---A small thing that stands on the tile below.
---@param grid string
---@return art.Picture
local function standing(grid)
  local picture = Picture.parse(grid, legend)
  return Picture.new(16, 16):draw(picture, nil, 16 - picture.height)
end

local SMALL = {
  standing [[
    ...q... ..qpP.. ...G... .qpGqp. .pPGpP. ...G... qppGqpp pPPGpPP ...G... l..G..g .g.G.gG ..gGgG.
  ]],
  standing ".w........ wyw.....h. .w.....hoh .G...l..h. .Gg..g..G. gG..gG.gG.",
  standing "...l...... l..g...l.. g.lg..lg.l Gggg.ggG.g .GgGgGgGgG",
  standing [[
    .....u...... ....uvV..... ....uvV..... ....uvV...u. .u..uvV..uvV uvV.uvVU.uvV uvV.uvVUuvVU .uvVuvVUuvV.
    .uvVvvVUvVU. ..vVvVVUvVU.
  ]],
  standing "..aAA....... .aAAAs...... aAwAAss..aA. .sssSS..aAss ...W.....sS. ...W......W. ..WW......W.",
  standing [[
    ......nn...... bbbbbbbbbbbbbb bccccccRcccccb bCCCCCCRRCCCnb bCCRRRRRRRCCnb bCCCCCCRRCCCnb bnnnnnnRnnnnnb
    bbbbbbbbbbbbbb .....bNNb..... .....bnNb..... .....bnNb..... .....bnNb.....
  ]],
  standing [[
    .cC......cC..... .Cn......Cn..... CCnCCCCCCCnCCCCC nCnnnnnnnCnnnnnn .Cn......Cn..... .Cn......Cn.....
    CCnCCCCCCCnCCCCC nCnnnnnnnCnnnnnn .Cn......Cn..... .nN......nN.....
  ]],
  standing("..I.... ..iI... .iiI... .iiI..I .iiII.i iiiIIiI iiIIIiI"):upsideDown(),
}

local tiles = Picture.new(256, 160)

---@param picture art.Picture
---@param column integer
---@param row integer
local function place(picture, column, row)
  tiles:draw(picture, column * 16, row * 16)
end

for i, land in ipairs(LANDS) do
  for sides = 0, 15 do
    place(ground(land, sides), sides, i - 1)
  end
  for variant = 0, 3 do
    place(filling(land.soil, 20 + variant), (i - 1) * 4 + variant, 3)
  end
end
place(Picture.sheet(blocks.ledge(earth)), 12, 3)
place(blocks.spikes, 15, 3)
place(Picture.sheet(blocks.crate), 0, 4)
place(Picture.sheet(blocks.coin), 4, 4)
place(Picture.sheet { blocks.brick, blocks.spent, blocks.stone }, 8, 4)
place(blocks.pipe, 14, 4)
place(Picture.sheet(SMALL), 0, 5)

local SUMMER, AUTUMN = { leaf[2], leaf[3], leaf[4], leaf[5] }, { fire[2], fire[3], fire[4], fire[5] }
place(tree(SUMMER), 0, 6)
place(tree(AUTUMN), 3, 6)
place(bush(SUMMER), 6, 6)
place(bush(AUTUMN), 6, 7)

return { tiles = tiles }
