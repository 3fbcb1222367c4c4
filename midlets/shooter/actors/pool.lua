local candybar = require "candybar"

---A fixed pool of actors. `take` passes its arguments to an actor's `launch`, and an actor gives itself
---back when it vanishes. When all are busy nothing appears, which is better than a stutter.
---@class shooter.Pool: candybar.Pool
---@field actors any[] Taken or not.
local Pool = candybar.Pool:extend()

---@param size integer
---@param class { new: (fun(...): shooter.Actor), launch: function }
---@param ... any The arguments of its constructor.
function Pool:init(size, class, ...)
  local arguments = { ... }
  self.actors = {}
  candybar.Pool.init(self, {
    size = size,
    renew = class.launch,
    create = function()
      local actor = class.new(table.unpack(arguments))
      actor.pool = self
      table.insert(self.actors, actor)
      return actor
    end,
  })
end

---@param world shooter.World
function Pool:update(world)
  for actor in self:each() do
    actor.age = actor.age + 1
    actor:update(world)
  end
end

function Pool:clear()
  for actor in self:each() do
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
