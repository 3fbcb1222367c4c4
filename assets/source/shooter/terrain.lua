-- The ground's tiles. Each kind of terrain is a row of 16 that joins up at the corners: a tile's
-- column is the sum of its covered corners (top left 1, top right 2, bottom left 4, bottom right 8).
-- Column 0 would be empty, so it holds a second fully covered tile.

local Picture = require "lib.picture"
local noise = require "lib.noise"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local earth, leaf, sea, stone = palette.earth, palette.leaf, palette.sea, palette.stone
local SIZE = 16

local terrain = {}

---@alias art.Cover fun(x: integer, y: integer): number How far inside the terrain a pixel is; negative outside.

---@param tileOf fun(corners: integer, seed: integer): art.Picture
---@param variant integer
---@return art.Picture
local function row(tileOf, variant)
  local tiles = { tileOf(15, variant * 16) }
  for corners = 1, 15 do
    tiles[corners + 1] = tileOf(corners, variant * 16 + corners)
  end
  return Picture.sheet(tiles)
end

---A natural edge. Its wobble fades out towards the tile's border, so that any two variants join.
---@param corners integer
---@param seed integer
---@return art.Cover
local function wavy(corners, seed)
  return function(x, y)
    local u, v = (x + 0.5) / SIZE, (y + 0.5) / SIZE
    local cover = noise.blend(corners & 1, corners >> 1 & 1, corners >> 2 & 1, corners >> 3, u, v)
    local wobble = (noise.smooth(x / 5, y / 5, seed) - 0.5) * math.sin(u * math.pi) * math.sin(v * math.pi)
    return (cover - 0.42 + wobble * 0.45) * SIZE
  end
end

---A built edge, with right angles.
---@param corners integer
---@param reach integer How far the terrain spreads from a covered corner.
---@return art.Cover
local function square(corners, reach)
  return function(x, y)
    local depth = -SIZE
    for corner = 0, 3 do
      if corners >> corner & 1 == 1 then
        local dx, dy = corner & 1 == 0 and x or SIZE - 1 - x, corner & 2 == 0 and y or SIZE - 1 - y
        depth = math.max(depth, reach - 1 - math.max(dx, dy))
      end
    end
    return depth
  end
end

---@param shape fun(corners: integer, seed: integer): art.Cover
---@param variant integer
---@param colourAt fun(cover: art.Cover, x: integer, y: integer, seed: integer): art.Colour?
---@return art.Picture
local function painted(shape, variant, colourAt)
  return row(function(corners, seed)
    local cover = shape(corners, seed)
    return Picture.new(SIZE, SIZE, function(x, y) return colourAt(cover, x, y, seed) end)
  end, variant)
end

---Four kinds of wave, each in four frames.
---@param base art.Colour
---@return art.Picture
function terrain.water(base)
  local tiles = {}
  for i = 0, 15 do
    local kind, frame = i // 4, i % 4
    local tile = shapes.rectangle(SIZE, SIZE, base)
    for wave = 0, 2 do
      local age = (frame + wave + kind) % 4
      local left, y = math.floor(noise.at(wave, kind, 2) * 9), wave * 5 + 1 + (kind + wave * 2) % 3
      local inset = ({ 2, 1, 0, 1 })[age + 1]
      for x = inset, 6 - inset do
        local colour = wave == kind and palette.darker(base) or palette.lighter(base)
        local crest = age == 2 and x > 1 and x < 5
        local glint = crest and wave == (kind + 1) % 4 and kind % 2 == 0
        tile:set(left + x + age // 2, y - (crest and 1 or 0), glint and palette.lighter(colour) or colour)
      end
    end
    tiles[i + 1] = tile
  end
  return Picture.sheet(tiles)
end

---Translucent, so that the waves show through.
---@param variant integer
---@return art.Picture
function terrain.shallows(variant)
  return painted(wavy, variant, function(cover, x, y)
    local depth = cover(x, y) + (x + y) % 2 * 1.2
    return depth > 4 and palette.faded(sea[6], 170) or depth > -1 and palette.faded(sea[6], 80) or 0
  end)
end

---@param variant integer
---@param frame integer From 0 to 3, as the surf runs in and out.
---@return art.Picture
function terrain.beach(variant, frame)
  local surf = ({ -1.2, -2.2, -3.4, -2.4 })[frame + 1]
  return painted(wavy, variant, function(cover, x, y, seed)
    local depth = cover(x, y)
    if depth > 1.5 then
      local grain = noise.at(x, y, seed)
      return grain < 0.05 and earth[4] or grain > 0.9 and earth[6] or earth[5]
    elseif depth > 0 then
      return earth[4]
    elseif depth > surf then
      return depth < surf + 1.2 and sea[8] or sea[7]
    end
    return depth > -5 and palette.faded(sea[7], 110) or 0
  end)
end

---A low bank of turf or scrub.
---@param variant integer
---@param colour art.Colour
---@return art.Picture
function terrain.turf(variant, colour)
  return painted(wavy, variant, function(cover, x, y, seed)
    local depth = cover(x, y) + noise.at(x, y, seed) * 0.9
    if depth < 0 then
      return cover(x - 1, y - 1) > -0.6 and palette.shadow or 0
    elseif depth < 1.3 then
      return cover(x + 1, y + 1) < cover(x, y) and palette.darker(colour) or palette.lighter(colour)
    end
    local tuft = noise.at(x, y // 2, seed + 1)
    return tuft < 0.025 and palette.darker(colour) or tuft > 0.97 and palette.lighter(colour) or colour
  end)
end

---@param variant integer
---@return art.Picture
function terrain.cliff(variant)
  return painted(wavy, variant, function(cover, x, y, seed)
    local depth, crag = cover(x, y), noise.smooth(x / 2, y / 4, seed)
    if depth < -1 then
      return depth > -2.2 and palette.faded(sea[7], 150) or depth > -4.5 and palette.faded(sea[5], 70) or 0
    elseif depth < 4 + crag * 2 then
      local facing = (cover(x + 1, y + 1) - cover(x - 1, y - 1)) / 14
      return depth < 0 and stone[1] or palette.pick(stone, 0.12 + crag * 0.4 + depth * 0.04 + facing)
    end
    local moss = noise.at(x // 2, y, seed)
    return moss < 0.05 and palette.olive[1] or moss > 0.95 and palette.olive[3] or palette.olive[2]
  end)
end

---@param diameter integer
---@param seed integer
---@return art.Picture
function terrain.tree(diameter, seed)
  return shapes.round(diameter, function(u, v, x, y)
    local leaves = noise.smooth(x / 1.6, y / 1.6, seed) - 0.5
    if u * u + v * v + leaves * 0.5 < 0.95 then
      return palette.pick({ table.unpack(leaf, 1, 5) }, shapes.light(u, v) * 0.95 + leaves * 0.4)
    end
  end)
end

---Trees stand on the covered corners, and between any two of them.
---@param variant integer
---@return art.Picture
function terrain.forest(variant)
  local spots = { -- The corners needed, x, y and diameter, from back to front.
    { 3, 8, -2, 10 }, { 1, 0, 0, 14 }, { 2, 16, 0, 14 }, { 5, -2, 8, 10 }, { 10, 14, 8, 10 },
    { 12, 8, 14, 10 }, { 9, 7, 7 }, { 6, 7, 7 }, { 4, 0, 16, 14 }, { 8, 16, 16, 14 },
  }
  return row(function(corners, seed)
    local cover = wavy(corners, seed)
    local tile = Picture.new(SIZE, SIZE, function(x, y) return cover(x, y) > 5 and leaf[1] or 0 end)
    for _, spot in ipairs(spots) do
      local needs, x, y, fixed = table.unpack(spot)
      if corners & needs == needs then
        -- Only the middle tree belongs to one tile alone, so only it may vary.
        local diameter = fixed or (11 + (seed + variant * 3) % 4)
        local tree = terrain.tree(diameter - 2, fixed or seed)
        if not fixed and seed % 3 == 0 then
          tree = tree:recoloured(palette.lighter)
        end
        tile:draw(tree:outlined(leaf[1]):shadowed(2), x - diameter // 2, y - diameter // 2)
      end
    end
    return tile
  end, variant)
end

---A hedged field.
---@param colour art.Colour
---@param furrow art.Colour
---@param upright boolean Whether the furrows run up the screen.
---@return art.Picture
function terrain.crop(colour, furrow, upright)
  return painted(function(corners) return square(corners, 15) end, 0, function(cover, x, y, seed)
    local depth, grain = cover(x, y), noise.at(x, y, seed)
    if depth < 0 then
      return 0
    elseif depth < 2 then
      return palette.pick({ leaf[2], leaf[2], leaf[3], leaf[3], leaf[5] }, grain)
    end
    local tone = (upright and x or y) % 4 == 0 and grain > 0.1 and furrow or colour
    local shaded = depth == 2 and cover(x - 1, y - 1) < 2
    return shaded and palette.darker(tone) or grain > 0.95 and palette.lighter(tone) or tone
  end)
end

---Concrete slabs with a kerb.
---@return art.Picture
function terrain.quay()
  return painted(function(corners) return square(corners, 11) end, 0, function(cover, x, y, seed)
    local depth = cover(x, y)
    if depth < 0 then
      return cover(x - 2, y - 3) >= 0 and palette.faded(palette.ink, 130) or 0
    elseif depth < 3 then
      return depth == 0 and stone[1] or depth == 1 and stone[5] or (x + y) % 8 < 4 and earth[4] or stone[2]
    end
    local stain = noise.at(x // 2, y, seed) < 0.025
    return (x == 0 or y == 0 or stain) and stone[2] or stone[3]
  end)
end

---Lanes join at the edges instead: a tile's column is the sum of north 1, east 2, south 4 and west 8.
---@return art.Picture
function terrain.lane()
  return row(function(exits, seed)
    return Picture.new(SIZE, SIZE, function(x, y)
      local dx, dy = x - 7.5, y - 7.5
      local off = math.sqrt(dx * dx + dy * dy)
      if exits & (dy < 0 and 1 or 4) ~= 0 then off = math.min(off, math.abs(dx)) end
      if exits & (dx > 0 and 2 or 8) ~= 0 then off = math.min(off, math.abs(dy)) end
      local grain = noise.at(x, y, seed)
      return off < 3 and earth[grain < 0.1 and 4 or 5] or off < 4 and grain < 0.85 and earth[4] or 0
    end)
  end, 0)
end

return terrain
