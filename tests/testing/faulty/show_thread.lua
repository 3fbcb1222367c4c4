-- Starts another thread each time that it is shown.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:init()
  Game.init(self)
  function self.screen.showNotify()
    if self.repaired and self.blinker then return end
    self.blinker = midp.Thread.new(function()
      while not self.destroyed do midp.Thread.sleep(100) end
    end)
    self.blinker:start()
  end
end

function App:destroyApp()
  Game.destroyApp(self)
  self.destroyed = true
end

return App
