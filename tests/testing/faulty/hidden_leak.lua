-- Adds another command at each start, while the rest of its memory swings by far more.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:startApp()
  if not (self.repaired and self.exit) then
    self.exit = midp.Command.new("Exit", midp.Command.EXIT, 1)
    self.screen:addCommand(self.exit)
  end
  self.scratch = not self.scratch and ("x"):rep(50000)
  Game.startApp(self)
end

return App
