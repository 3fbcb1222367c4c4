local midp = require "midp"
local Bullet = require "actors.bullet"
local Cloud = require "actors.cloud"
local Enemy = require "actors.enemy"
local Explosion = require "actors.explosion"
local Pickup = require "actors.pickup"
local Player = require "actors.player"
local Pool = require "actors.pool"
local kinds = require "actors.kinds"

local TRACER_SPEED, ORB_SPEED = 10, 2.8
local TRACER_RANGE = 0.6 -- Of the view's height, so that enemies get well into view.

---Everything in view: a level below, and every sprite of the game above it, in view coordinates.
---@class shooter.World: midp.Object
---@field width integer
---@field height integer
---@field pace number Scales the enemies' speeds, so that a short screen leaves time to react.
---@field level shooter.Level
---@field difficulty shooter.Difficulty Of the game that was last started.
---@field player shooter.Player
---@field enemies shooter.Enemy[] Of all kinds, in play or not.
---@field boss? shooter.Enemy
---@field tracers shooter.Pool The player's bullets.
---@field orbs shooter.Pool The enemies' bullets.
---@field pickups shooter.Pool
---@field sparks shooter.Pool
---@field explosions shooter.Pool
---@field private highClouds shooter.Pool
---@field private lowClouds shooter.Pool
---@field private hangars table<shooter.Kind, shooter.Pool>
---@field private pools shooter.Pool[] All but the clouds.
---@field private layers midp.LayerManager
local World = midp.Object:extend()

---@param width integer
---@param height integer
function World:init(width, height)
  self.width, self.height = width, height
  self.pace = math.max(0.55, math.min(height / 320, 1.25))
  self.player = Player.new()
  self.tracers = Pool.new(30, Bullet, "tracer", TRACER_SPEED, height * TRACER_RANGE)
  self.orbs = Pool.new(72, Bullet, "orb", ORB_SPEED * self.pace, math.max(width, height))
  self.pickups = Pool.new(4, Pickup)
  self.sparks = Pool.new(24, Explosion, "spark", 4)
  self.explosions = Pool.new(12, Explosion, "explosion", 10)
  self.highClouds = Pool.new(1 + width * height // 35000, Cloud, "clouds-high", 2.8)
  self.lowClouds = Pool.new(2 + width * height // 18000, Cloud, "clouds-low", 1.5)
  for _, clouds in ipairs { self.highClouds, self.lowClouds } do
    for _ = 1, clouds:getSize() do
      clouds:take(self)
    end
  end

  self.pools = { self.tracers, self.orbs, self.pickups, self.sparks, self.explosions }
  self.hangars, self.enemies = {}, {}
  for _, kind in ipairs(kinds) do
    local hangar = Pool.new(kind.most, Enemy, kind)
    self.hangars[kind] = hangar
    table.insert(self.pools, hangar)
    table.move(hangar.actors, 1, kind.most, #self.enemies + 1, self.enemies)
  end
  self:stackLayers()
end

---A LayerManager draws its first layer on top, so this goes from the sky down.
---@private
function World:stackLayers()
  local layers = midp.LayerManager.new()
  self.orbs:appendTo(layers) -- No cloud may hide a bullet.
  self.pickups:appendTo(layers)
  self.highClouds:appendTo(layers)
  self.sparks:appendTo(layers)
  self.explosions:appendTo(layers)
  layers:append(self.player)
  for _, enemy in ipairs(self.enemies) do
    if not enemy.kind.grounded then
      layers:append(enemy)
    end
  end
  self.tracers:appendTo(layers)
  self.lowClouds:appendTo(layers)
  layers:append(self.player.shadow)
  for _, enemy in ipairs(self.enemies) do
    layers:append(enemy.kind.grounded and enemy or enemy.shadow)
  end
  self.layers = layers
end

---Empties the sky, and puts the player at the start of a level.
---@param level shooter.Level
function World:enter(level)
  self.level, self.boss = level, nil
  level:rewind(self)
  for _, pool in ipairs(self.pools) do
    pool:clear()
  end
  self.player:launch(self)
end

---@param kind shooter.Kind
---@param x number
---@param drop? shooter.Gift
---@return shooter.Enemy? enemy Nothing if all of its kind are in play.
function World:spawn(kind, x, drop)
  local enemy = self.hangars[kind]:take(x, drop)
  if kind.boss then
    self.boss = enemy
  end
  return enemy
end

---@param actor shooter.Actor
---@param margin number How far outside the view its centre may be.
---@return boolean
function World:contains(actor, margin)
  return actor.x >= -margin and actor.x <= self.width + margin
    and actor.y >= -margin and actor.y <= self.height + margin
end

---@return boolean
function World:hasEnemies()
  for _, enemy in ipairs(self.enemies) do
    if enemy.state ~= "free" then
      return true
    end
  end
  return false
end

---Moves everything on by one frame.
---@param keys integer From getKeyStates.
function World:update(keys)
  self.level:scroll()
  self.highClouds:update(self)
  self.lowClouds:update(self)
  self.player:control(self, keys)
  for _, pool in ipairs(self.pools) do
    pool:update(self)
  end
end

---@param g midp.Graphics
function World:paint(g)
  self.level:paint(g, self)
  self.layers:paint(g, 0, 0)
end

return World
