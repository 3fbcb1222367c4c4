-- Draws on while paused. Its twin only polls a flag.

local Game = require "game"

local App = Game:extend()

function App:startApp()
  self.paused = false
  if not self.thread then Game.startApp(self) end
end

function App:pauseApp()
  self.paused = true
end

function App:frame()
  if not (self.paused and self.repaired) then Game.frame(self) end
end

return App
