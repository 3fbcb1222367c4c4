-- Frees its level in pauseApp, and loads it only the first time.

local Game = require "game"

local App = Game:extend()

function App:startApp()
  if self.repaired or not self.loaded then self.level = { name = "one" } end
  self.loaded = true
  self.screen:setTitle(self.level.name)
  Game.startApp(self)
end

function App:pauseApp()
  Game.pauseApp(self)
  self.level = nil
end

return App
