local midp = require "midp"

local LIFETIME = 1000 -- In milliseconds.
local STAGES = 10 -- The frames in a row of the sheet.
local TRAIL_STEPS, TRAIL_GAP = 3, 0.11

---The trail of each row's colour, from the spark backwards.
local TRAILS = {
  { 0xFFC53D, 0xF58232, 0x9C2438 }, { 0xFF4FA0, 0xA81E6C, 0x561830 }, { 0x7ED8DC, 0x2B7CBA, 0x1C4684 },
  { 0xA5D463, 0x4C9843, 0x1D573B }, { 0xE4C0F0, 0x7E52A8, 0x503478 }, { 0xF58232, 0xDC4038, 0x561830 },
}

---One spark of a burst. Where it is follows from its age alone.
---@class fireworks.Particle: midp.Sprite
---@field private x number Of the burst.
---@field private y number
---@field private dx number How far it flies in all.
---@field private dy number
---@field private droop number How far it falls in all.
---@field private colour integer
---@field private age integer In milliseconds.
local Particle = midp.Sprite:extend()

Particle.COLOURS = #TRAILS

---@param sheet midp.Image
function Particle:init(sheet)
  local size = sheet:getWidth() // STAGES
  midp.Sprite.init(self, sheet, size, size)
  self:defineReferencePixel(size // 2, size // 2)
  self:launch(0, 0, 0, 0, 1) -- Every field exists from the start, so reuse allocates nothing.
end

---@param x number
---@param y number
---@param angle number
---@param reach number
---@param colour integer From 1 to COLOURS.
function Particle:launch(x, y, angle, reach, colour)
  self.x, self.y, self.dx, self.dy = x, y, math.cos(angle) * reach, math.sin(angle) * reach
  self.droop, self.colour, self.age = reach * 0.45, colour, 0
end

---@param milliseconds integer
---@return boolean isAlive
function Particle:grow(milliseconds)
  self.age = self.age + milliseconds
  return self.age < LIFETIME
end

---The air slows it while gravity takes over.
---@private
---@param time number From 0 to 1.
---@return number x
---@return number y
function Particle:positionAt(time)
  local flown = 1 - (1 - time) ^ 3
  return self.x + self.dx * flown, self.y + self.dy * flown + self.droop * time * time
end

---@param g midp.Graphics
function Particle:draw(g)
  local time = self.age / LIFETIME
  local x, y = self:positionAt(time)
  self:setRefPixelPosition(x, y)
  self:setFrame((self.colour - 1) * STAGES + time * STAGES)
  for step = 1, TRAIL_STEPS do
    local shade = TRAILS[self.colour][step + math.floor(time * time * TRAIL_STEPS)]
    if shade then
      local earlierX, earlierY = self:positionAt(math.max(0, time - step * TRAIL_GAP))
      g:setColor(shade)
      g:drawLine(x, y, earlierX, earlierY)
      x, y = earlierX, earlierY
    end
  end
  self:paint(g)
end

return Particle
