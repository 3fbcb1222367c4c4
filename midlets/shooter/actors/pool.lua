local midp = require "midp"

---A fixed set of actors, made up front and reused. The invisible ones are free.
---@class shooter.Pool: midp.Object
---@field actors any[]
local Pool = midp.Object:extend()

---@param size integer
---@param class { new: fun(...): shooter.Actor }
---@param ... any The arguments of its constructor.
function Pool:init(size, class, ...)
  self.actors = {}
  for i = 1, size do
    self.actors[i] = class.new(...)
  end
end

---Calls `launch` on a free actor. When all are busy nothing happens, which is better than a stutter.
---@param ... any The arguments of `launch`.
---@return any? actor
function Pool:launch(...)
  for _, actor in ipairs(self.actors) do
    if not actor:isVisible() then
      actor:launch(...)
      return actor
    end
  end
end

---@param world shooter.World
function Pool:update(world)
  for _, actor in ipairs(self.actors) do
    if actor:isVisible() then
      actor.age = actor.age + 1
      actor:update(world)
    end
  end
end

function Pool:clear()
  for _, actor in ipairs(self.actors) do
    actor:vanish()
  end
end

---@param layers midp.LayerManager
function Pool:appendTo(layers)
  for _, actor in ipairs(self.actors) do
    layers:append(actor)
  end
end

return Pool
