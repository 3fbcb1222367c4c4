-- Correct, but easy to mistake for faulty: a thread that sleeps for half a minute, and a still
-- pause screen that only a touch ends.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:init()
  Game.init(self)
  function self.screen.pointerPressed() self.resumed = false end
end

function App:startApp()
  self.resumed = self.clock ~= nil
  Game.startApp(self)
  self.clock = midp.Thread.new(function()
    while self.clock == midp.Thread.currentThread() do midp.Thread.sleep(30000) end
  end)
  self.clock:start()
end

function App:frame()
  if not self.resumed then Game.frame(self) end
end

return App
