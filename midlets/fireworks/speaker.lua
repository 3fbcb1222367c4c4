local midp = require "midp"

---The waltz, and the effects over it.
---@class fireworks.Speaker: midp.Object
---@field private players table<string, midp.Player>
---@field private isOn boolean
local Speaker = midp.Object:extend()

function Speaker:init()
  self.players, self.isOn = {}, false
  for _, file in ipairs { "waltz.mid", "bang.wav", "crackle.wav", "fizzle.wav", "switch.wav" } do
    local player = midp.Manager.createPlayer("/assets/fireworks/" .. file)
    player:prefetch()
    self.players[file:match("%a+")] = player
  end
  self.players.waltz:setLoopCount(-1)
end

function Speaker:switchOn()
  self.isOn = true
  self.players.waltz:start()
end

function Speaker:switchOff()
  self.isOn = false
  for _, player in pairs(self.players) do
    player:stop()
  end
end

---@param name "bang"|"crackle"|"fizzle"|"switch"
function Speaker:play(name)
  if self.isOn then
    self.players[name]:setMediaTime(0)
    self.players[name]:start()
  end
end

return Speaker
