-- Keeps another copy of its state at each pause.

local Game = require "game"

local App = Game:extend()

function App:pauseApp()
  self.saved = { x = self.x, cells = ("x"):rep(5000), older = not self.repaired and self.saved }
  Game.pauseApp(self)
end

return App
