-- Stops its thread by a flag, which a quick resume sets again before the thread has seen it.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:run()
  if self.repaired then return Game.run(self) end
  while self.thread do
    self:frame()
    midp.Thread.sleep(33)
  end
end

return App
