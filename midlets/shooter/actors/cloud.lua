local Actor = require "actors.actor"

local COLUMNS, ROWS = 3, 2

---A cloud is never given back: it goes round and round, in a new shape each time. Only clouds use
---math.random, so the same keys play the same game whatever the seed.
---@class shooter.Cloud: shooter.Actor
---@field private typicalSpeed number Nearer clouds are faster.
---@field private speed number
local Cloud = Actor:extend()

---@param sheet string
---@param typicalSpeed number
function Cloud:init(sheet, typicalSpeed)
  Actor.init(self, sheet, COLUMNS, ROWS)
  self.typicalSpeed = typicalSpeed
end

---@param world shooter.World
function Cloud:launch(world)
  self:reshape(world, math.random(-world.height, world.height))
end

---@private
---@param world shooter.World
---@param y number
function Cloud:reshape(world, y)
  self.speed = self.typicalSpeed * (0.85 + math.random() * 0.4)
  self:setFrame(math.random(0, COLUMNS * ROWS - 1))
  self:setTransform(math.random(2) == 1 and Actor.TRANS_MIRROR or Actor.TRANS_NONE)
  self:appear(math.random(0, world.width), y)
end

---@param world shooter.World
function Cloud:update(world)
  self:moveTo(self.x, self.y + self.speed)
  if self:getY() > world.height then
    local gap = math.random() * self.speed * 200
    self:reshape(world, -self:getHeight() - gap)
  end
end

return Cloud
