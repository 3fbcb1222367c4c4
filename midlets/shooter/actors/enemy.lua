local Craft = require "actors.craft"

local HEADINGS = 16 -- The poses of a kind that turns.
local BURN_FRAMES, BOSS_BURN_FRAMES = 16, 64

---Any enemy. Its kind says how it looks and flies.
---@class shooter.Enemy: shooter.Craft
---@field kind shooter.Kind
---@field health integer The hits that it can still take.
---@field drop? shooter.Gift
---@field startX number
---@field heading number
---@field private reload number Frames until it may shoot.
local Enemy = Craft:extend()

---How far above the view an enemy starts: enough to hide the largest.
Enemy.ENTRY_GAP = 42

---@param kind shooter.Kind
function Enemy:init(kind)
  Craft.init(self, kind.name, kind.turns and HEADINGS or 1, kind.radius)
  self.kind = kind
end

---@param x number
---@param drop? shooter.Gift
function Enemy:launch(x, drop)
  self:appear(x, -Enemy.ENTRY_GAP)
  self.health, self.drop, self.startX, self.heading = self.kind.health, drop, x, 0
  self.reload = 20
end

---@param world shooter.World
function Enemy:update(world)
  if self.state == "exploding" then
    self:fall(world)
    return
  end
  self.kind.fly(self, world)
  if self.kind.turns then
    self.pose = math.floor(self.heading / (2 * math.pi) * HEADINGS + 0.5) % HEADINGS
  end
  self:animate(not self.kind.grounded)
  if not world:contains(self, Enemy.ENTRY_GAP) then
    self:vanish()
  end
end

---@private
---@param world shooter.World
function Enemy:fall(world)
  self:moveTo(self.x, self.y + (self.kind.boss and 0.5 or world.level.SPEED))
  -- A large craft goes up in a chain of blasts, scattered by the sines.
  if self.kind.health >= 5 and self.age % 4 == 1 then
    world.explosions:take(
      self.x + math.sin(self.age * 2.1) * self:getWidth() * 0.4,
      self.y + math.sin(self.age * 1.3) * self:getHeight() * 0.3)
  end
  self:burn(self.kind.boss and BOSS_BURN_FRAMES or BURN_FRAMES)
end

---@param hits integer
---@return boolean destroyed
function Enemy:damage(hits)
  self.health = math.max(0, self.health - hits)
  if self.health == 0 then
    self:explode()
  elseif self.age > self.flashUntil + 4 then -- Steady fire should not leave it white.
    self.flashUntil = self.age + 2
  end
  return self.health == 0
end

---Counts down to the next shot. Call it once a frame. To be fair, nothing fires from out of
---sight, from the bottom of the view or at point-blank range.
---@param world shooter.World
---@param interval integer Frames between shots, before the level and the difficulty change it.
---@return boolean
function Enemy:readyToFire(world, interval)
  if self.y < 16 or self.y > world.height * 0.7 then
    return false
  end
  self.reload = self.reload - world.level.firepower * world.difficulty.firepower
  if self.reload > 0 or self:isWithin(world.player, 56 * world.pace) then
    return false
  end
  self.reload = interval
  return true
end

---Fires a fan of bullets.
---@param world shooter.World
---@param angle number The middle of the fan.
---@param count? integer
---@param spacing? number The angle between neighbours.
---@param wingX? number How far from the centre the gun sits.
function Enemy:fire(world, angle, count, spacing, wingX)
  count = count or 1
  for i = 1, count do
    local offAim = (i - (count + 1) / 2) * (spacing or 0)
    world.orbs:take(self.x + (wingX or 0), self.y, angle + offAim, world.difficulty.orbSpeed)
  end
end

return Enemy
