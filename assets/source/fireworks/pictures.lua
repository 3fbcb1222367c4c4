-- The harbour at night, the sparks and the lettering. Each comes in two sizes, as NAME-1 and NAME-2.

local Picture = require "lib.picture"
local font = require "lib.font"
local noise = require "lib.noise"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local fire, leaf, rose = palette.fire, palette.leaf, palette.rose
local ink, sea, steel, violet = palette.ink, palette.sea, palette.steel, palette.violet
local WIDTH, HEIGHT, SHORE = 320, 480, 450

---@param i integer
---@param seed integer
---@param least integer
---@param most integer
---@return integer
local function between(i, seed, least, most)
  return least + math.floor(noise.at(i, 0, seed) * (most - least + 1))
end

---@param i integer Which building it is.
---@param width integer
---@param height integer
---@param wall art.Colour
---@param lights art.Colour[]
---@return art.Picture
local function building(i, width, height, wall, lights)
  local roof = between(i, 9, 0, 3)
  return Picture.new(width, height + 8, function(x, y)
    local fromMiddle = math.abs(x - (width - 1) / 2)
    if y < 8 then
      local gable, mast, storey = fromMiddle <= y - 1, x == 3, y > 4 and fromMiddle < width / 4
      return (roof == 0 and gable or roof == 1 and mast or roof == 2 and storey) and wall or 0
    end
    local isWindow = x % 3 == 2 and x < width - 1 and y % 4 > 1
    local glow = noise.at(x // 3, y // 4, i)
    return isWindow and glow > 0.55 and palette.pick(lights, (glow - 0.55) / 0.45) or wall
  end)
end

---@param picture art.Picture
---@param seed integer
---@param tallest integer
---@param wall art.Colour
---@param lights art.Colour[]
local function street(picture, seed, tallest, wall, lights)
  local x = 0
  while x < WIDTH do
    local width, height = between(x, seed, 3, 6) * 3 + 2, between(x, seed + 1, tallest // 3, tallest)
    picture:drawWrapped(building(x + seed, width, height, wall, lights), x, SHORE - height - 8)
    x = x + width + between(x, seed + 2, 0, 3)
  end
end

---@return art.Picture
local function harbour()
  local night = { ink, ink, sea[1], sea[1], sea[2], violet[1], violet[2], violet[2] }
  local picture = shapes.gradient(WIDTH, HEIGHT, night, 4)
  for star = 1, 170 do
    picture:set(between(star, 1, 0, WIDTH), between(star, 2, 0, SHORE - 50), steel[between(star, 3, 2, 4)])
  end
  local moon = shapes.round(19, function(u, v)
    return (u + 0.5) ^ 2 + (v + 0.25) ^ 2 > 0.8 and (u + v > 1 and palette.earth[5] or fire[6]) or 0
  end)
  picture:draw(moon, 222, 286)
  street(picture, 10, 46, violet[1], { violet[2], violet[3] })
  street(picture, 20, 26, ink, { fire[4], fire[5], fire[6] })
  for y = SHORE, HEIGHT - 1 do
    for x = 0, WIDTH - 1 do
      -- The water mirrors the lights as ripples that thin out.
      local mirrored = picture:get((x + y // 2 % 2) // 3 * 3 + 2, SHORE - 1 - (y - SHORE) // 2)
      local isLit = (mirrored == fire[5] or mirrored == fire[6]) and y % 2 == 0
      local ripple = noise.at((x + y * 5) // 7, y, 4) > 0.8 and sea[2] or sea[1]
      picture:set(x, y, y == SHORE and steel[1] or isLit and palette.earth[y < SHORE + 14 and 4 or 2] or ripple)
    end
  end
  return picture
end

---A star with a halo.
---@param shades art.Colour[] Three, from dark to light.
---@param size number
---@return art.Picture
local function spark(shades, size)
  return Picture.new(15, 15, function(x, y)
    local dx, dy = math.abs(x - 7), math.abs(y - 7)
    local reach = (math.sqrt(dx) + math.sqrt(dy)) ^ 2 / size
    if reach <= 1 then
      return reach < 0.3 and size > 2 and palette.white or shades[reach < 0.7 and 3 or 2]
    end
    local glow = 1 - math.sqrt(dx * dx + dy * dy) / (size + 1)
    return glow > 0 and palette.faded(shades[2], math.ceil(glow * 3) * 36) or 0
  end)
end

-- A row of the sheet is one colour, from the burst to the last ember.
local sparks = {}
for _, shades in ipairs {
  { fire[4], fire[5], fire[6] }, rose, { sea[5], sea[6], sea[7] },
  { leaf[4], leaf[5], leaf[6] }, { violet[3], violet[4], violet[5] }, { fire[2], fire[3], fire[4] },
} do
  for _, size in ipairs { 7, 6, 5, 6, 4, 5, 3, 4, 2, 1 } do
    sparks[#sparks + 1] = spark(shades, size)
  end
end

local icon = shapes.ball(31, { ink, sea[1], sea[2] }):outlined(steel[3])
for ray = 0, 7 do
  local angle = ray * math.pi / 4
  icon:draw(sparks[ray % 3 * 10 + 7], math.floor(9.5 + math.cos(angle) * 10), math.floor(9.5 + math.sin(angle) * 10))
end

local pictures = { icon = icon:draw(sparks[1]) }
for name, picture in pairs {
  harbour = harbour(),
  sparks = Picture.sheet(sparks, 10),
  logo = font.title(font.bold("FIREWORKS"), { palette.white, fire[6], fire[5], rose[3], rose[2] }, violet[2]),
  font = font.sheet { palette.white, fire[4], leaf[6], sea[7] },
} do
  pictures[name .. "-1"] = picture
  pictures[name .. "-2"] = picture:resized(picture.width * 2, picture.height * 2)
end
return pictures
