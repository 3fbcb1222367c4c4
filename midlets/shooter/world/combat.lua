-- What happens when things meet. Each side's bullets are tested against the other side only.

local audio = require "audio"

local COCKPIT_RADIUS = 6 -- Bullets miss the player's wings, which leaves room to dodge.
local PICKUP_REACH = 20
local RAM_HITS = 5
local BOMB_HITS = 25

local combat = {}

---@param game shooter.Game
---@param enemy shooter.Enemy
---@param hits integer
local function strike(game, enemy, hits)
  if enemy:damage(hits) then
    game:enemyDestroyed(enemy)
  else
    audio.play("hit")
  end
end

---@param game shooter.Game
---@param enemy shooter.Enemy
local function shootAt(game, enemy)
  local world = game.world
  for tracer in world.tracers:each() do
    if enemy.state == "living" and tracer:collidesWith(enemy, true) then
      tracer:vanish()
      world.sparks:take(tracer.x, tracer.y - 4)
      strike(game, enemy, 1)
    end
  end
end

---@param game shooter.Game
---@param enemy shooter.Enemy
local function ram(game, enemy)
  local player = game.world.player
  if enemy.state == "living" and not enemy.kind.grounded and player:isVulnerable() and player:touches(enemy) then
    game:playerDestroyed()
    strike(game, enemy, RAM_HITS)
  end
end

---@param game shooter.Game
function combat.resolve(game)
  local world, player = game.world, game.world.player
  for _, enemy in ipairs(world.enemies) do
    if enemy.state == "living" and world:contains(enemy, 0) then
      shootAt(game, enemy)
      ram(game, enemy)
    end
  end
  for orb in world.orbs:each() do
    if player:isVulnerable() and orb:isWithin(player, COCKPIT_RADIUS) then
      orb:vanish()
      game:playerDestroyed()
    end
  end
  for pickup in world.pickups:each() do
    if player.state == "living" and pickup:isWithin(player, PICKUP_REACH) then
      pickup:vanish()
      game:receive(pickup.gift)
    end
  end
end

---Turns the enemies' bullets into harmless sparks.
---@param world shooter.World
function combat.disarm(world)
  for orb in world.orbs:each() do
    orb:vanish()
    world.sparks:take(orb.x, orb.y)
  end
end

---Clears the screen. Only a boss survives.
---@param game shooter.Game
function combat.bomb(game)
  combat.disarm(game.world)
  for _, enemy in ipairs(game.world.enemies) do
    if enemy.state == "living" and game.world:contains(enemy, enemy.radius) then
      strike(game, enemy, BOMB_HITS)
    end
  end
end

return combat
