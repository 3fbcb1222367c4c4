-- Beeps on while paused.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:startApp()
  Game.startApp(self)
  self.paused = false
  if self.timer then return end
  self.timer = midp.Timer.new()
  self.timer:schedule(midp.TimerTask.new(function()
    if not (self.paused and self.repaired) then midp.Manager.playTone(69, 50, 50) end
  end), 0, 400)
end

function App:pauseApp()
  Game.pauseApp(self)
  self.paused = true
end

function App:destroyApp()
  Game.destroyApp(self)
  self.timer:cancel()
end

return App
