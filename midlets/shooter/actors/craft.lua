local Actor = require "actors.actor"

-- A craft's sheet has a row of four frames for each pose, then two rows in which it explodes.
local COLUMNS, WRECK_ROWS = 4, 2
local FLASH, SHADOW = 2, 3 -- Columns 0 and 1 spin the propellers.
local WRECK_FRAMES = COLUMNS * WRECK_ROWS
local SHADOW_X, SHADOW_Y = 11, 17

---A plane, a boat or a gun. It is living, then exploding, then free for reuse.
---@class shooter.Craft: shooter.Actor
---@field state "living"|"exploding"|"free"
---@field radius number Of the largest circle that fits its body.
---@field shadow shooter.Actor
---@field pose integer The row of its sheet.
---@field protected flashUntil integer The age at which it stops showing a hit.
---@field private poses integer
local Craft = Actor:extend()

---@param sheet string
---@param poses integer
---@param radius number
function Craft:init(sheet, poses, radius)
  Actor.init(self, sheet, COLUMNS, poses + WRECK_ROWS)
  self.shadow = Actor.new(sheet, COLUMNS, poses + WRECK_ROWS)
  self.state, self.poses, self.radius = "free", poses, radius
end

---@param x number
---@param y number
function Craft:appear(x, y)
  Actor.appear(self, x, y)
  self.state, self.pose, self.flashUntil = "living", 0, 0
end

function Craft:vanish()
  Actor.vanish(self)
  self.shadow:vanish()
  self.state = "free"
end

function Craft:explode()
  self.state, self.age = "exploding", 0
  self.shadow:vanish()
  self:setFrame(self.poses * COLUMNS)
end

---Compares circles, so that the empty corners of two frames can overlap harmlessly.
---@param other shooter.Craft
---@return boolean
function Craft:touches(other)
  return self:isWithin(other, self.radius + other.radius)
end

---Shows the living craft in its pose.
---@protected
---@param airborne boolean
function Craft:animate(airborne)
  local first = self.pose * COLUMNS
  self:setFrame(first + (self.age < self.flashUntil and FLASH or self.age % 2))
  if airborne then
    self.shadow:setFrame(first + SHADOW)
    self.shadow:appear(self.x + SHADOW_X, self.y + SHADOW_Y)
  end
end

---Shows the next moment of the explosion, and frees the craft after the last.
---@protected
---@param duration integer In frames.
function Craft:burn(duration)
  if self.age < duration then
    self:setFrame(self.poses * COLUMNS + self.age * WRECK_FRAMES // duration)
  else
    self:vanish()
  end
end

return Craft
