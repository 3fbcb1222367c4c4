-- The MIDlet: what the phone starts, pauses and ends.
--
--   screen.lua       the game loop, the soft keys and the status bar
--   world.lua        the rules
--   maps/level1.tmx  the level: change it with `candybar map edit` or with Tiled
--   game_test.lua    what `candybar test` runs

local midp = require "midp"
local Screen = require "screen"

---@class game.App: midp.MIDlet
---@field screen game.Screen
local App = midp.MIDlet:extend()

---Runs at launch, and again after every pause.
function App:startApp()
  self.screen = self.screen or Screen.new(self)
  midp.Display.getDisplay(self):setCurrent(self.screen)
end

function App:pauseApp()
  self.screen:stop()
end

function App:destroyApp()
  if self.screen then self.screen:stop() end
end

return App
