-- Leaves its thread running when it is destroyed.

local Game = require "game"

local App = Game:extend()

function App:destroyApp()
  if self.repaired then Game.destroyApp(self) end
end

return App
