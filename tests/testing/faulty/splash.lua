-- Has no fault. Each showing adds a task that ends the splash screen, and the game then needs more memory.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:init()
  Game.init(self)
  self.timer = midp.Timer.new()
  function self.screen.showNotify()
    self.timer:schedule(function() self.level = self.level or ("x"):rep(50000) end, 5000)
  end
end

function App:destroyApp()
  Game.destroyApp(self)
  self.timer:cancel()
end

return App
