-- One tune at a time, and any number of effects over it.

local assets = require "assets"

local sound = { FOR_EVER = -1 }
local enabled = false
---@type midp.Player?
local unfinished

---@param player midp.Player
local function restart(player)
  player:realize()
  player:setMediaTime(0)
  if enabled then
    player:start()
  end
end

---@param name string
function sound.effect(name)
  restart(assets.effects[name])
end

---Replaces the tune.
---@param name? string With none, there is silence.
---@param loops? integer Once by default.
function sound.tune(name, loops)
  if unfinished then
    unfinished:stop()
  end
  unfinished = name and assets.tunes[name]
  if unfinished then
    unfinished:setLoopCount(loops or 1)
    restart(unfinished)
  end
end

---Stops all sound, or lets the tune carry on from where it stopped.
---@param wanted boolean
function sound.setEnabled(wanted)
  if enabled and unfinished and unfinished:getState() ~= unfinished.STARTED then
    unfinished = nil
  end
  enabled = wanted
  for _, effect in pairs(assets.effects) do
    effect:stop()
  end
  if unfinished and enabled then
    unfinished:start()
  elseif unfinished then
    unfinished:stop()
  end
end

return sound
