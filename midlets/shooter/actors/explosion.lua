local Actor = require "actors.actor"

---Plays its frames once.
---@class shooter.Explosion: shooter.Actor
local Explosion = Actor:extend()

---@param sheet string
---@param frames integer
function Explosion:init(sheet, frames)
  Actor.init(self, sheet, frames, 1)
end

---@param x number
---@param y number
function Explosion:launch(x, y)
  self:setFrame(0)
  self:appear(x, y)
end

function Explosion:update()
  local frame = self.age // 2
  if frame < self:getFrameSequenceLength() then
    self:setFrame(frame)
  else
    self:vanish()
  end
end

return Explosion
