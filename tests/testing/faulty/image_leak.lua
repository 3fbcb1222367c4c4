-- Keeps another image at each start. Its twin grows too, but only by being played.

local midp = require "midp"
local Game = require "game"

local App = Game:extend()

function App:init()
  Game.init(self)
  self.images = {}
end

function App:startApp()
  self.images[self.repaired and 1 or #self.images + 1] = midp.Image.createImage(32, 32)
  Game.startApp(self)
end

function App:frame()
  Game.frame(self)
  self.history = { self.x, self.history }
end

return App
