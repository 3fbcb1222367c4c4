-- Waits in destroyApp for a save that nothing does. Its twin refuses to close instead.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:destroyApp(unconditional)
  if self.repaired and not unconditional then
    error(midp.MIDletStateChangeException.new("the game is not saved"))
  end
  Game.destroyApp(self)
  while not self.repaired do midp.Thread.yield() end
end

return App
