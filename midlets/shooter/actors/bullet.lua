local Actor = require "actors.actor"

---@class shooter.Bullet: shooter.Actor
---@field private usualSpeed number In pixels a frame.
---@field private speed number Of this shot.
---@field private range number How far it flies.
---@field private angle number
local Bullet = Actor:extend()

---@param sheet string
---@param speed number
---@param range number
function Bullet:init(sheet, speed, range)
  Actor.init(self, sheet, 2, 1)
  self:setFrameSequence { 0, 0, 1, 1 }
  self.usualSpeed, self.range = speed, range
end

---@param x number
---@param y number
---@param angle number
---@param haste? number Multiplies its speed.
function Bullet:launch(x, y, angle, haste)
  self.angle, self.speed = angle, self.usualSpeed * (haste or 1)
  self:appear(x, y)
end

---@param world shooter.World
function Bullet:update(world)
  self:advance(self.angle, self.speed)
  self:nextFrame()
  if self.age * self.speed > self.range or not world:contains(self, 4) then
    self:vanish()
  end
end

return Bullet
