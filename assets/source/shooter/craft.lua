-- Builds the sheet that midlets/shooter/actors/craft.lua expects. It has four columns: a row for each
-- pose (two propeller phases, the flash of a hit, the shadow), then two rows in which the craft explodes.

local Picture = require "lib.picture"
local fireball = require "shooter.fireball"
local noise = require "lib.noise"
local palette = require "lib.palette"

local craft = {}

local WRECK_FRAMES = 8
local HEADINGS = 16
local SHADOW_SCALE = 0.65

---Stands for a propeller in a drawing. It gets no outline, and becomes a flickering blur.
craft.PROPELLER = 0xFFFF00FF

---@param drawing art.Picture
---@return art.Picture
local function airframe(drawing)
  return drawing:recoloured(function(colour) return colour ~= craft.PROPELLER and colour or 0 end)
    :outlined():framed(drawing.width, drawing.height)
end

---Outlines a drawing and spins its propellers.
---@param drawing art.Picture
---@param phase integer 0 or 1.
---@return art.Picture
function craft.finished(drawing, phase)
  return airframe(drawing):draw(drawing:recoloured(function(colour, x, y)
    if colour == craft.PROPELLER then
      local bright = (math.abs(x - drawing.width // 2) + y) // 2 % 2 == phase
      return palette.faded(palette.white, bright and 220 or 70)
    end
  end))
end

---The body chars, flies apart in shards and is swallowed by fire.
---@param body art.Picture
---@param age number From 0 to 1.
---@return art.Picture
local function wreck(body, age)
  local width, height = body.width, body.height
  local spread = 1 + age * 0.4
  local picture = body:recoloured(function(colour, x, y)
    local whole = noise.smooth(x / 3, y / 3, 5) > age * 1.3
    return whole and palette.darker(palette.darker(colour)) or 0
  end):resized(math.floor(width * spread), math.floor(height * spread)):framed(width, height)
  return picture:draw(fireball(math.min(width, height), age, width))
end

---@param poses art.Picture[] All of the frame's size, without outlines.
---@param wrecked? art.Picture The pose that explodes; by default the first.
---@return art.Picture
function craft.sheet(poses, wrecked)
  local frames = {}
  local width, height = poses[1].width, poses[1].height
  for _, pose in ipairs(poses) do
    local body = airframe(pose)
    local flash = body:recoloured(function(colour)
      return colour == palette.ink and palette.fire[4] or palette.lighter(palette.lighter(colour))
    end)
    local shadow = body:silhouette(palette.shadow)
      :resized(math.floor(width * SHADOW_SCALE), math.floor(height * SHADOW_SCALE)):framed(width, height)
    table.move({ craft.finished(pose, 0), craft.finished(pose, 1), flash, shadow }, 1, 4, #frames + 1, frames)
  end
  for i = 0, WRECK_FRAMES - 1 do
    frames[#frames + 1] = wreck(airframe(wrecked or poses[1]), i / (WRECK_FRAMES - 1))
  end
  return Picture.sheet(frames, 4)
end

---A full turn of poses: down the screen first, then on through right, up and left.
---@param drawing art.Picture Facing down.
---@param base? art.Picture Goes underneath, and does not turn.
---@return art.Picture[]
function craft.headings(drawing, base)
  local poses = {}
  for i = 0, HEADINGS - 1 do
    local turned = drawing:rotated(-2 * math.pi * i / HEADINGS)
    poses[i + 1] = base and base:framed(base.width, base.height):draw(turned:outlined()) or turned
  end
  return poses
end

return craft
