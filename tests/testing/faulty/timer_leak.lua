-- Schedules another task at each start.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:startApp()
  self.timer = self.timer or midp.Timer.new()
  self.task = midp.TimerTask.new(function() end)
  self.timer:schedule(self.task, 100, 100)
  Game.startApp(self)
end

function App:pauseApp()
  Game.pauseApp(self)
  if self.repaired then self.task:cancel() end
end

function App:destroyApp()
  Game.destroyApp(self)
  self.timer:cancel()
end

return App
