-- Starts its thread only once. Its twin shows a still pause screen until FIRE.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:startApp()
  self.resumed = self.started
  self.started = true
  if self.repaired or not self.resumed then Game.startApp(self) end
end

function App:frame()
  if self.screen:getKeyStates() & midp.GameCanvas.FIRE_PRESSED ~= 0 then self.resumed = false end
  if not self.resumed then Game.frame(self) end
end

return App
