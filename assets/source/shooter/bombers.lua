-- The big planes, assembled nose up from wings, tubes and turrets. Positions count from the centre line.

local Picture = require "lib.picture"
local craft = require "shooter.craft"
local noise = require "lib.noise"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local fire, sea, steel = palette.fire, palette.sea, palette.steel
local GLASS = { sea[3], sea[5], sea[6], sea[8] }

---@class art.Wing
---@field y integer Where the leading edge meets the centre line.
---@field span integer From the centre line to a tip.
---@field root integer The width at the centre line.
---@field tip integer The width at a tip.
---@field sweep integer How far back a tip lies.

---@class art.Tube
---@field x integer Mirrored unless it is 0.
---@field y integer
---@field length integer
---@field radius integer

---@class art.Bomber
---@field width integer
---@field height integer
---@field paint art.Colour[] Five colours.
---@field trim art.Colour
---@field wings art.Wing[]
---@field engines art.Tube[]
---@field body art.Tube
---@field fins integer[][] The x and y of each.
---@field turrets integer[][] The x and y of each.
---@field badge integer[] Its x and y.

---@param plan art.Bomber
---@param wing art.Wing
---@return art.Picture
local function wingOf(plan, wing)
  return Picture.new(wing.span + 1, math.max(wing.root, wing.sweep + wing.tip), function(x, y)
    local out = 1 - x / wing.span
    local rounding = math.max(0, 3 - x) ^ 2 * wing.tip / 30
    local front = wing.sweep * out + rounding
    local back = wing.root + (wing.sweep + wing.tip - wing.root) * out - rounding
    local depth, left = y + 0.5 - front, back - y - 0.5
    if depth < 0 or left < 0 then
      return 0
    end
    local colour = plan.paint[depth / (depth + left) < 0.5 and 4 or 3]
    if x >= 4 and x <= 5 + wing.span // 30 and wing.span > 14 then
      colour = plan.trim
    elseif noise.smooth(x / 5 + y / 9, y / 7, 3) > 0.6 and depth > 1 then
      colour = palette.darker(colour)
    end
    local seam = x % 9 == 8 or wing.root > 10 and left >= 3 and left < 4 and x > 7
    return depth < 1.2 and palette.lighter(colour) or (left < 1 or seam) and palette.darker(colour) or colour
  end):mirrored()
end

---A rounded nose that tapers to a tail.
---@param tube art.Tube
---@param coloursAt fun(y: integer): art.Colour[]
---@return art.Picture
local function tubeOf(tube, coloursAt)
  return Picture.new(tube.radius * 2 + 1, tube.length, function(x, y)
    local nose = math.sqrt(1 - math.max(0, 1 - (y + 0.7) / (tube.radius * 1.4)) ^ 2)
    local tail = 1 - math.max(0, y / tube.length - 0.5) * 1.35
    local across = (x - tube.radius) / ((tube.radius + 0.5) * nose * tail)
    if math.abs(across) <= 1 then
      local colour = palette.pick(coloursAt(y), 1 - math.abs(across + 0.3) * 0.7)
      return y % 9 == 8 and palette.darker(colour) or colour
    end
  end)
end

---@param plan art.Bomber
---@return art.Picture
local function bodyOf(plan)
  local radius = plan.body.radius
  local band = { palette.darker(plan.trim), plan.trim, plan.trim }
  local body = tubeOf(plan.body, function(y)
    local banded = math.abs(y - plan.body.length * 0.68) < 1.5
    return y < radius and GLASS or banded and band or plan.paint
  end)
  local canopy = tubeOf({ x = 0, y = 0, length = radius + 3, radius = radius // 2 }, function() return GLASS end)
  return body:draw(canopy:outlined(plan.paint[1]), nil, radius + 2)
end

local TURRET = Picture.parse([[
  ..g.g..
  ..g.g..
  ..k.k..
  .kGGgk.
  kGwGggk
  kGGggdk
  kgggddk
  .kdddk.
  ..kkk..
]], { k = palette.ink, d = steel[2], g = steel[3], G = steel[5], w = palette.white })

---@param plan art.Bomber
---@return art.Picture
local function assemble(plan)
  local picture = Picture.new(plan.width, plan.height)
  -- Puts a part on both sides. A raised one shades whatever is to its right.
  local function fit(part, x, y, height)
    for side = -1, x == 0 and -1 or 1, 2 do
      local left = plan.width // 2 + side * x - part.width // 2
      picture = picture:recoloured(function(colour, px, py)
        return part:get(px - left - (height or 0), py - y) ~= 0 and palette.darker(colour) or colour
      end):draw(part, left, y)
    end
  end

  for _, wing in ipairs(plan.wings) do
    fit(wingOf(plan, wing), 0, wing.y)
  end
  local x, y = table.unpack(plan.badge)
  fit(shapes.rectangle(1, 1, plan.trim):outlined(plan.trim):outlined():outlined(palette.white), x, y)
  for _, engine in ipairs(plan.engines) do
    local cowling = { steel[1], steel[2], steel[3], steel[4] }
    fit(tubeOf(engine, function(row) return row <= engine.radius + 1 and cowling or plan.paint end),
      engine.x, engine.y, 2)
    fit(shapes.rectangle(engine.radius * 2 + 5, 1, craft.PROPELLER), engine.x, engine.y - 2)
    fit(shapes.rectangle(1, 2, plan.trim), engine.x, engine.y - 2)
  end
  fit(bodyOf(plan), 0, plan.body.y, plan.body.radius // 2 + 1)
  for _, fin in ipairs(plan.fins) do
    fit(shapes.rectangle(1, plan.height // 8, plan.trim), fin[1], fin[2], 1)
  end
  for _, turret in ipairs(plan.turrets) do
    fit(TURRET, turret[1], turret[2], 1)
  end
  return craft.sheet { picture:upsideDown() }
end

return {
  bomber = assemble {
    width = 57, height = 49, paint = { table.unpack(palette.earth, 2) }, trim = fire[3],
    wings = {
      { y = 15, span = 26, root = 13, tip = 6, sweep = 3 },
      { y = 37, span = 10, root = 7, tip = 4, sweep = 2 },
    },
    engines = { { x = 10, y = 10, length = 18, radius = 2 } },
    body = { x = 0, y = 4, length = 41, radius = 3 },
    fins = { { 0, 39 } }, turrets = {}, badge = { 17, 18 },
  },
  albatross = assemble {
    width = 95, height = 69, paint = { table.unpack(steel, 2) }, trim = fire[3],
    wings = {
      { y = 19, span = 45, root = 19, tip = 9, sweep = 6 },
      { y = 54, span = 18, root = 11, tip = 6, sweep = 4 },
    },
    engines = { { x = 13, y = 13, length = 24, radius = 3 }, { x = 25, y = 16, length = 20, radius = 3 } },
    body = { x = 0, y = 2, length = 65, radius = 5 },
    fins = { { 0, 57 } }, turrets = { { 0, 24 } }, badge = { 34, 25 },
  },
  condor = assemble {
    width = 101, height = 73, paint = palette.violet, trim = fire[4],
    wings = {
      { y = 20, span = 48, root = 22, tip = 10, sweep = 3 },
      { y = 60, span = 27, root = 9, tip = 7, sweep = 1 },
    },
    engines = { { x = 17, y = 9, length = 60, radius = 4 }, { x = 30, y = 16, length = 22, radius = 3 } },
    body = { x = 0, y = 2, length = 50, radius = 7 },
    fins = { { 17, 62 } }, turrets = { { 0, 25 }, { 17, 24 } }, badge = { 38, 25 },
  },
  leviathan = assemble {
    width = 119, height = 81, paint = { steel[1], fire[1], fire[2], fire[3], fire[4] }, trim = fire[5],
    wings = {
      { y = 62, span = 25, root = 13, tip = 7, sweep = 9 },
      { y = 12, span = 57, root = 38, tip = 11, sweep = 25 },
    },
    engines = {
      { x = 15, y = 11, length = 36, radius = 4 },
      { x = 28, y = 18, length = 28, radius = 3 },
      { x = 39, y = 23, length = 24, radius = 3 },
    },
    body = { x = 0, y = 2, length = 76, radius = 8 },
    fins = { { 0, 68 }, { 14, 68 } }, turrets = { { 0, 25 }, { 0, 39 }, { 15, 25 } }, badge = { 47, 37 },
  },
}
