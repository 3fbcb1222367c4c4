local Actor = require "actors.actor"

---@alias shooter.Gift "power"|"bomb"|"life"

---@class shooter.Pickup: shooter.Actor
---@field gift shooter.Gift
local Pickup = Actor:extend()

---Where each gift is in the sheet.
Pickup.ROWS = { power = 0, bomb = 1, life = 2 }

function Pickup:init()
  Actor.init(self, "pickups", 2, 3)
end

---@param x number
---@param y number
---@param gift shooter.Gift
function Pickup:launch(x, y, gift)
  self.gift = gift
  self:setFrame(Pickup.ROWS[gift] * 2)
  self:appear(x, y)
end

---@param world shooter.World
function Pickup:update(world)
  self:moveTo(self.x + math.cos(self.age / 10) * 0.8, self.y + 1.3 * world.pace)
  self:setFrame(Pickup.ROWS[self.gift] * 2 + self.age // 5 % 2)
  if self.y > world.height + self:getHeight() then
    self:vanish()
  end
end

return Pickup
