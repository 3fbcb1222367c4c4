-- What lies behind each level: a sky and two or three distances, all of which repeat across.

local Picture = require "lib.picture"
local noise = require "lib.noise"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local fire, leaf, rose = palette.fire, palette.leaf, palette.rose
local earth, sea, steel, stone, violet = palette.earth, palette.sea, palette.steel, palette.stone, palette.violet
local WIDTH, HEIGHT = 320, 400

---@param x integer
---@param hills integer How many there are across the picture.
---@param seed integer
---@return number value From 0 to 1.
local function rolling(x, hills, seed)
  return noise.smooth(x * hills / WIDTH, 0, seed, hills)
end

---@param shades art.Colour[] Three.
---@return art.Picture
local function clouds(shades)
  local picture = Picture.new(WIDTH, 130)
  for i, top in ipairs { 70, 8, 98, 40 } do
    local cloud = Picture.new(76, 22 - i % 2 * 3)
    for puff, size in ipairs { 14, 22, 28, 18, 12 } do
      cloud:draw(shapes.ball(size - i % 2 * 4, shades), puff * (11 - i % 2 * 2) - 9, 28 - size)
    end
    picture:drawWrapped(cloud, i * 83, top)
  end
  return picture
end

---@param shades art.Colour[] Rock in shadow and in light, then snow in shadow and in light.
---@return art.Picture
local function mountains(shades)
  local picture = Picture.new(WIDTH, 200)
  for i, peak in ipairs { { 40, 0 }, { 205, 12 }, { 120, 34 }, { 280, 44 } } do
    picture:drawWrapped(Picture.new(300, 200, function(x, y)
      local across = x - 150
      if math.abs(across) < y * 0.95 + noise.smooth(y / 7, across < 0 and 0 or 9, i) * math.min(y / 2, 8) then
        local lit = across < (noise.smooth(y / 9, 3, i) - 0.35) * math.min(y, 26)
        local snowy = y + peak[2] / 2 < 20 + noise.smooth(x / 4, 5, i) * 16
        return shades[(snowy and 3 or 1) + (lit and 1 or 0)]
      end
    end), peak[1] - 150, peak[2])
  end
  return picture
end

---Two ranges of hills, with firs along the further.
---@param shades art.Colour[] Three.
---@return art.Picture
local function woods(shades)
  local function skyline(x, phase)
    return math.floor(40 + 12 * math.sin(x * 4 * math.pi / WIDTH + phase) + 5 * math.sin(x * 6 * math.pi / WIDTH))
  end
  local function range(top, phase, body, rim)
    return Picture.new(WIDTH, 180, function(x, y)
      local below = y - top - skyline(x, phase)
      return below >= 0 and ((below < 2 or below < 6 and (x + y) % 2 == 0) and rim or body) or 0
    end)
  end
  local picture = Picture.new(WIDTH, 180)
  for x = 0, WIDTH - 1, 8 do
    if rolling(x, 10, 4) > 0.35 then
      local height = 16 + math.floor(noise.at(x, 0, 2) * 12)
      picture:drawWrapped(Picture.new(17, height, function(u, v)
        return math.abs(u - 8) <= v // 6 * 1.3 + v % 6 * 0.6 and shades[u < 8 and 2 or 1] or 0
      end), x - 8, skyline(x, 0) - height + 5)
    end
  end
  -- The foot of the picture shows only down a pit, which should look deep.
  local depths = shapes.gradient(WIDTH, 72, { shades[1], palette.darker(shades[1]), palette.ink, palette.ink })
  return picture:draw(range(0, 0, shades[2], shades[3])):draw(range(26, 2.4, shades[1], shades[2])):draw(depths, 0, 108)
end

---Rock that hangs from the roof and rises from the floor.
---@param body art.Colour
---@param rim art.Colour
---@param reach integer
---@param seed integer
---@return art.Picture
local function cavern(body, rim, reach, seed)
  local function isRock(x, y)
    local spire = rolling(x, 16, seed) ^ 3 * reach + rolling(x, 64, seed) * 10
    local hanging = rolling(x, 20, seed + 1) ^ 3 * reach + rolling(x, 64, seed + 1) * 10
    return y > 370 - reach * 0.6 - spire or y < 90 + reach * 0.6 + hanging
  end
  return Picture.new(WIDTH, HEIGHT, function(x, y)
    if isRock(x, y) then
      return noise.at(x, y, seed) > 0.9985 and violet[3] or isRock(x - 2, y) and body or rim
    end
  end)
end

---A chimney that narrows towards a wide lip.
---@param height integer
---@param dark art.Colour
---@param light art.Colour
---@return art.Picture
local function chimney(height, dark, light)
  return Picture.new(15, height, function(x, y)
    local half = y < 3 and 4 or 3 + y // 30
    return math.abs(x - 7) <= half and (x < 6 and y ~= 3 and y ~= 12 and light or dark) or 0
  end)
end

---Sheds with sawtooth roofs, and chimneys whose smoke drifts to the right.
---@return art.Picture
local function mills()
  local picture = Picture.new(WIDTH, 200)
  for i, stack in ipairs { { 50, 16 }, { 104, 22 }, { 170, 15 }, { 226, 24 }, { 280, 18 } } do
    local x, top = stack[1], stack[2]
    for puff = 5, 1, -1 do
      local size = 3 + puff + i % 2
      picture:drawWrapped(shapes.ball(size, { stone[6], steel[5], palette.white }), x + puff * puff // 2 + puff * 3,
        top - 1 - puff * 2 - size // 2)
    end
    picture:drawWrapped(chimney(200 - top, stone[5], stone[6]), x, top)
  end
  for _, shed in ipairs { { 0, 80, 44 }, { 96, 48, 36 }, { 160, 64, 46 }, { 240, 64, 40 } } do
    picture:drawWrapped(Picture.new(shed[2], 200 - shed[3], function(x, y)
      local roof = x % 16 // 2
      local isWindow = y > 12 and y % 12 > 2 and y % 12 < 8 and x % 8 > 2 and x % 8 < 6
      return y >= roof and ((y == roof or isWindow) and stone[6] or stone[5]) or 0
    end), shed[1], shed[3])
  end
  return picture:draw(shapes.rectangle(WIDTH, 132, stone[5]), 0, 68)
end

---A kiln in the shape of a bottle, with iron bands and a fire in its door.
---@param height integer
---@return art.Picture
local function kiln(height)
  return Picture.new(53, height, function(x, y)
    local across, fromFoot = x - 26, height - y
    local half = y < 2 and 5 or 3 + 15 * math.sin(math.min(math.max(y - 5, 0) / 32, 1) * math.pi / 2) ^ 2
    if math.abs(across) > half then
      return 0
    elseif across ^ 2 + math.max(fromFoot - 22, 0) ^ 2 < 17 and fromFoot > 15 then
      return fromFoot < 21 and fire[4] or fire[2]
    end
    local isMortar = y % 4 == 0 and noise.at(x // 4, y, 3) > 0.55
    return (y % 13 == 12 or isMortar or across > half * 0.45) and steel[2] or steel[3]
  end)
end

---A viaduct with kilns in front of it.
---@return art.Picture
local function kilns()
  local picture = Picture.new(WIDTH, 180, function(x, y)
    local fromArch = math.sqrt((x % 40 - 19.5) ^ 2 + math.max(50 - y, 0) ^ 2)
    if y >= 28 and fromArch > 14 then
      local isEdge = y < 30 or y == 32 or fromArch < 16 and y < 52
      local isMortar = y % 4 == 2 and noise.at(x // 5, y, 5) > 0.6
      return (isEdge or isMortar) and steel[3] or steel[4]
    end
  end)
  for _, place in ipairs { { 62, 70 }, { 100, 60 }, { 216, 72 } } do
    picture:drawWrapped(kiln(place[2]), place[1], 72 - place[2])
  end
  return picture:draw(shapes.gradient(WIDTH, 112, { steel[2], steel[1], palette.ink, palette.ink }), 0, 68)
end

local haze = shapes.gradient(WIDTH, HEIGHT,
  { steel[3], steel[4], steel[4], steel[5], earth[6], earth[6], earth[5], earth[5] })
  :draw(shapes.disc(34, fire[6]):draw(shapes.disc(28, palette.white)), 176, 160)

local sunset = shapes.gradient(WIDTH, HEIGHT,
  { violet[1], violet[2], violet[3], rose[1], fire[3], fire[4], fire[5], fire[5], fire[5], fire[5], fire[5] }, 1.45)
for star = 1, 60 do
  sunset:set(math.floor(noise.at(star, 0, 7) * WIDTH), math.floor(noise.at(star, 1, 7) * 180), violet[4 + star % 2])
end
sunset:draw(shapes.disc(50, fire[5]):draw(shapes.disc(44, fire[6])), 130, 178)

return {
  ["meadow-sky"] = shapes.gradient(WIDTH, HEIGHT, { sea[5], sea[6], sea[7], sea[8] }, 1.1),
  ["meadow-clouds"] = clouds { sea[8], palette.white, palette.white },
  ["meadow-far"] = mountains { steel[4], steel[5], sea[8], palette.white },
  ["meadow-near"] = woods { leaf[2], leaf[3], leaf[4] },
  ["works-sky"] = haze,
  ["works-clouds"] = clouds { earth[6], palette.white, palette.white },
  ["works-far"] = mills(),
  ["works-near"] = kilns(),
  ["hollow-sky"] = shapes.gradient(WIDTH, HEIGHT, { sea[1], sea[1], sea[2], sea[3], sea[2], sea[1] }),
  ["hollow-far"] = cavern(sea[1], sea[2], 80, 3),
  ["hollow-near"] = cavern(palette.ink, violet[1], 55, 8),
  ["heights-sky"] = sunset,
  ["heights-clouds"] = clouds { rose[1], violet[4], rose[3] },
  ["heights-far"] = mountains { violet[2], violet[3], violet[4], rose[3] },
  ["heights-near"] = woods { palette.ink, violet[1], violet[2] },
}
