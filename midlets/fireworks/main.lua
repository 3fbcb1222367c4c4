-- Fireworks, a toy that shows what an object pool saves. This file is the MIDlet.

local midp = require "midp"
local Sky = require "sky"
local Speaker = require "speaker"

---@class fireworks.App: midp.MIDlet
---@field speaker fireworks.Speaker
---@field private sky? fireworks.Sky
local App = midp.MIDlet:extend()

---Runs at launch, and again after every pause.
function App:startApp()
  if not self.sky then
    self.speaker = Speaker.new()
    self.sky = Sky.new(self)
    midp.Display.getDisplay(self):setCurrent(self.sky)
  end
  self.speaker:switchOn()
  self.sky:start()
end

function App:pauseApp()
  if self.sky then
    self.sky:stop()
    self.speaker:switchOff()
  end
end

function App:destroyApp()
  self:pauseApp()
end

return App
