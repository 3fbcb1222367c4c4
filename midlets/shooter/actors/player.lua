local midp = require "midp"
local Craft = require "actors.craft"
local audio = require "audio"

local GameCanvas = midp.GameCanvas
local SPEED = 3.4
local RELOAD_FRAMES = 5
local SAFE_FRAMES = 75
local BURN_FRAMES = 32
local LEVEL_POSE = 2 -- Two poses of banking lie on either side.
local EDGE, TOP_EDGE = 13, 26 -- How near its centre may come to the sides, and to the top with its status bar.
local UP = math.pi

---The guns at each level of power: where each sits along the wing, and where it points.
local GUNS = {
  { { x = 0, angle = UP } },
  { { x = -5, angle = UP }, { x = 5, angle = UP } },
  { { x = -8, angle = UP + 0.1 }, { x = 0, angle = UP }, { x = 8, angle = UP - 0.1 } },
}

---@class shooter.Player: shooter.Craft
---@field private power integer An index into GUNS.
---@field private safeUntil integer An age.
---@field private loadedAt integer An age.
local Player = Craft:extend()

function Player:init()
  Craft.init(self, "player", 5, 10)
  self.power = 1
end

---@param world shooter.World
function Player:launch(world)
  self:appear(world.width / 2, world.height * 0.84)
  self.pose, self.safeUntil, self.loadedAt = LEVEL_POSE, 0, 0
  self:animate(true)
end

---@param change integer
function Player:addPower(change)
  self.power = math.max(1, math.min(self.power + change, #GUNS))
end

function Player:resetPower()
  self.power = 1
end

---Gives a moment of safety, during which the plane flickers.
function Player:protect()
  self.safeUntil = self.age + SAFE_FRAMES
end

---@return boolean
function Player:isVulnerable()
  return self.state == "living" and self.age >= self.safeUntil
end

---@param keys integer From getKeyStates.
---@param less integer The bit of the key that gives -1.
---@param more integer The bit of the key that gives 1.
---@return integer
local function axis(keys, less, more)
  return (keys & more ~= 0 and 1 or 0) - (keys & less ~= 0 and 1 or 0)
end

---@private
---@param world shooter.World
---@param keys integer
function Player:steer(world, keys)
  local dx = axis(keys, GameCanvas.LEFT_PRESSED, GameCanvas.RIGHT_PRESSED)
  local dy = axis(keys, GameCanvas.UP_PRESSED, GameCanvas.DOWN_PRESSED)
  local speed = dx ~= 0 and dy ~= 0 and SPEED / math.sqrt(2) or SPEED
  self:moveTo(
    math.max(EDGE, math.min(self.x + dx * speed, world.width - EDGE)),
    math.max(TOP_EDGE, math.min(self.y + dy * speed, world.height - EDGE)))
  if self.age % 2 == 0 then
    local wanted = LEVEL_POSE + 2 * dx
    self.pose = self.pose + math.max(-1, math.min(wanted - self.pose, 1))
  end
end

---@private
---@param world shooter.World
function Player:shoot(world)
  self.loadedAt = self.age + RELOAD_FRAMES
  audio.play("shot")
  for _, gun in ipairs(GUNS[self.power]) do
    world.tracers:take(self.x + gun.x, self.y - 4, gun.angle)
  end
end

---@param world shooter.World
---@param keys integer From getKeyStates.
function Player:control(world, keys)
  self.age = self.age + 1
  if self.state == "exploding" then
    self:burn(BURN_FRAMES)
  elseif self.state == "living" then
    self:steer(world, keys)
    if keys & GameCanvas.FIRE_PRESSED ~= 0 and self.age >= self.loadedAt then
      self:shoot(world)
    end
    self:animate(true)
    self:setVisible(self:isVulnerable() or self.age % 4 < 2)
  end
end

return Player
