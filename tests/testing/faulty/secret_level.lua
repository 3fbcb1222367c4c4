-- Cannot resume, but only after the keys 7 and 9, in that order.

local Game = require "game"

local App = Game:extend()

function App:init()
  Game.init(self)
  self.typed = ""
  function self.screen.keyPressed(_, code)
    if code > 0 then self.typed = self.typed:sub(-1) .. string.char(code) end
  end
end

function App:startApp()
  assert(self.repaired or self.typed ~= "79", "no way back into the secret level")
  Game.startApp(self)
end

return App
