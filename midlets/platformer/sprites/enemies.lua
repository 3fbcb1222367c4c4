-- The enemies, by their type in Tiled.

local Actor = require "sprites.actor"
local TILE = require("play.level").TILE

local BEATEN_FRAME, BEATEN_TICKS = 2, 60
local BOUNCE_SPEED = 5

---An enemy that a stomp beats. Any other touch hurts the fox.
---@class platformer.Critter: platformer.Actor
---@field protected roam fun(self: platformer.Critter, level: platformer.Level) Each subclass has its own.
---@field private beatenAt? integer An age.
local Critter = Actor:extend()

---@param game platformer.Game
function Critter:update(game)
  if not self.beatenAt then
    self:roam(game.level)
  elseif self.age - self.beatenAt < BEATEN_TICKS then
    self:drop(game.level, math.min((self.age - self.beatenAt) * 0.2, 4))
  else
    game.effects:add("dust", self.x, self.y - 2, 0, -0.3)
    self:vanish()
  end
end

---@param game platformer.Game
---@param fox platformer.Fox
function Critter:meet(game, fox)
  if self.beatenAt then
    return
  elseif fox:hasLandedOn(self) then
    self.beatenAt, game.stomps = self.age, game.stomps + 1
    self:setFrame(BEATEN_FRAME)
    fox:leap(BOUNCE_SPEED, false)
    game.effects:add("glint", self.x, self.y - self.height, 0, 0)
    game:announce("stomp")
  else
    game:hurtFox(self.x)
  end
end

---Walks, and turns at a wall or an edge.
---@class platformer.Beetle: platformer.Critter
local Beetle = Critter:extend()

---@param object candybar.MapObject
function Beetle:init(object)
  Actor.init(self, "beetle", 3, 12, 11, object)
  self.facing = -1
  self:show()
end

---@param level platformer.Level
function Beetle:roam(level)
  self:setFrame(self.age // 10 % 2)
  if self:drop(level, 3) then
    local ahead = self.x + self.facing * self.halfWidth
    if not level:isFloor(ahead // TILE, self.y // TILE) or self:slide(level, self.facing * 0.5) then
      self.facing = -self.facing
    end
  end
end

---Flies to and fro along the diagonal of its object.
---@class platformer.Wasp: platformer.Critter
---@field private track candybar.MapObject
local Wasp = Critter:extend()

---@param object candybar.MapObject
function Wasp:init(object)
  Actor.init(self, "wasp", 3, 12, 10, object)
  self.track = object
  self:roam()
  self:show()
end

function Wasp:roam()
  local x = self.x
  self.x, self.y = self:swing(self.track, TILE, TILE)
  self.y = self.y + math.sin(self.age / 7) * 2
  self.facing = self.x > x and 1 or -1
  self:setFrame(self.age // 3 % 2)
end

---The plant in a pipe. Nothing beats it, but it stays down while the fox stands over it.
---@class platformer.Snapper: platformer.Actor
---@field private rim number The y of the pipe's top.
---@field private cycle integer Ticks since it began to come up.
local Snapper = Actor:extend()

local SNAPPER_HEIGHT, UP_TICKS, CYCLE_TICKS = 24, 130, 230

---@param object candybar.MapObject
function Snapper:init(object)
  Actor.init(self, "snapper", 2, 12, SNAPPER_HEIGHT - 3, object)
  self.rim, self.cycle = self.y, 0
  self.y = self.rim + SNAPPER_HEIGHT
  self:show()
end

---@param game platformer.Game
function Snapper:update(game)
  local fox = game.fox
  if self.cycle > 0 or math.abs(fox.x - self.x) > TILE * 1.4 or fox.y ~= self.rim then
    self.cycle = (self.cycle + 1) % CYCLE_TICKS
  end
  local shown = math.max(0, math.min(self.cycle, UP_TICKS - self.cycle, SNAPPER_HEIGHT))
  self.y = self.rim + SNAPPER_HEIGHT - shown
  self:setFrame(self.age // 12 % 2)
end

---@param game platformer.Game
function Snapper:meet(game)
  if self.y - self.height < self.rim then
    game:hurtFox(self.x)
  end
end

return { beetle = Beetle, wasp = Wasp, snapper = Snapper }
