-- Waits in pauseApp for a thread that it has not told to stop.

local Game = require "game"

local App = Game:extend()

function App:pauseApp()
  local thread = self.thread
  if self.repaired then Game.pauseApp(self) end
  thread:join()
end

return App
