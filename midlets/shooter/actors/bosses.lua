-- How bosses fight. Each sweeps across the top of the view, and works through a list of attacks.

local ENTRY_FRAMES = 70
local ATTACK_FRAMES, REST_FRAMES = 110, 25

---@alias shooter.Attack fun(boss: shooter.Enemy, world: shooter.World)

local bosses = {}

---@type shooter.Attack
function bosses.snipe(boss, world)
  if boss:readyToFire(world, 20) then
    boss:fire(world, boss:angleTo(world.player))
  end
end

---@type shooter.Attack
function bosses.fan(boss, world)
  if boss:readyToFire(world, 34) then
    boss:fire(world, 0, 5, 0.36)
  end
end

---@type shooter.Attack
function bosses.trident(boss, world)
  if boss:readyToFire(world, 30) then
    boss:fire(world, boss:angleTo(world.player), 3, 0.3)
  end
end

---Two streams from the wings, which swing apart and together.
---@type shooter.Attack
function bosses.scissors(boss, world)
  if boss:readyToFire(world, 11) then
    local swing = math.sin(boss.age / 14) * 0.55
    boss:fire(world, swing, 1, 0, boss:getWidth() * 0.3)
    boss:fire(world, -swing, 1, 0, boss:getWidth() * -0.3)
  end
end

---@type shooter.Attack
function bosses.rings(boss, world)
  if boss:readyToFire(world, 26) then
    boss:fire(world, boss.age * 0.13, 18, 2 * math.pi / 18)
  end
end

---@param attacks shooter.Attack[]
---@return shooter.Flight
function bosses.flight(attacks)
  return function(boss, world)
    local station = world.height * 0.21
    local time = boss.age - ENTRY_FRAMES
    local x = world.width * (0.5 + math.sin(math.max(0, time) / 45) * 0.27)
    local y = station + math.sin(time / 28) * world.height * 0.025
    boss:moveTo(boss.x + (x - boss.x) * 0.1, boss.y + (y - boss.y) * 0.04)

    local round = ATTACK_FRAMES + REST_FRAMES
    if time >= 0 and time % round < ATTACK_FRAMES then
      attacks[time // round % #attacks + 1](boss, world)
    end
  end
end

return bosses
