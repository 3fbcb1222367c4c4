-- Its thread and pauseApp each wait for the other to end.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:run()
  Game.run(self)
  if self.pauser and not self.repaired then self.pauser:join() end
end

function App:pauseApp()
  local thread = self.thread
  self.pauser = midp.Thread.currentThread()
  Game.pauseApp(self)
  thread:join()
end

return App
