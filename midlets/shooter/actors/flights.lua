-- How enemies fly and shoot. Each function is one frame of one enemy's life.

---@alias shooter.Flight fun(enemy: shooter.Enemy, world: shooter.World)

local flights = {}

---@param enemy shooter.Enemy
---@param target number An angle.
---@param limit number The most that it turns in a frame.
local function turnTowards(enemy, target, limit)
  local difference = (target - enemy.heading + math.pi) % (2 * math.pi) - math.pi
  enemy.heading = enemy.heading + math.max(-limit, math.min(difference, limit))
end

---@type shooter.Flight
function flights.straight(enemy, world)
  enemy:advance(0, 2.5 * world.pace)
end

---@type shooter.Flight
function flights.weave(enemy, world)
  local inwards = enemy.startX < world.width / 2 and 1 or -1
  local swing = math.sin(enemy.age / 13) * world.width * 0.16
  enemy:moveTo(enemy.startX + inwards * swing, enemy.y + 1.9 * world.pace)
end

---Homes in until it is close, so that a late dodge works.
---@type shooter.Flight
function flights.chase(enemy, world)
  if enemy.y < world.player.y - 50 * world.pace then
    turnTowards(enemy, enemy:angleTo(world.player), 0.035)
  end
  enemy:advance(enemy.heading, 3.4 * world.pace)
end

---Dives in, slows to take aim, then makes off.
---@type shooter.Flight
function flights.aim(enemy, world)
  local aiming = enemy.y > world.height * 0.2 and enemy.y < world.height * 0.35
  enemy:advance(0, (aiming and 0.4 or 2.6) * world.pace)
  if aiming and enemy:readyToFire(world, 42) then
    enemy:fire(world, enemy:angleTo(world.player))
  end
end

---@type shooter.Flight
function flights.lumber(enemy, world)
  enemy:advance(0, 1.2 * world.pace)
  if enemy:readyToFire(world, 65) then
    enemy:fire(world, 0, 3, 0.45)
  end
end

---Stays on its spot of the map, and tracks the player.
---@type shooter.Flight
function flights.guard(enemy, world)
  enemy:advance(0, world.level.SPEED)
  turnTowards(enemy, enemy:angleTo(world.player), 0.1)
  if enemy:readyToFire(world, 80) then
    enemy:fire(world, enemy.heading)
  end
end

return flights
