-- Takes a slot at each start, and has five.

local Game = require "game"

local App = Game:extend()

function App:startApp()
  self.slotsTaken = (self.slotsTaken or 0) + 1
  assert(self.slotsTaken <= 5, "out of slots")
  Game.startApp(self)
end

function App:pauseApp()
  Game.pauseApp(self)
  if self.repaired then self.slotsTaken = self.slotsTaken - 1 end
end

return App
