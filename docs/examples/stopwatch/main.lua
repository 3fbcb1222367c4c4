local midp = require "midp"

---@class Stopwatch: midp.MIDlet
---@field screen midp.GameCanvas
---@field ticks integer
---@field thread midp.Thread?
local App = midp.MIDlet:extend()

function App:init()
  self.screen = midp.GameCanvas.new(true)
  self.ticks = 0
end

function App:run()
  local g = self.screen:getGraphics()
  while self.thread == midp.Thread.currentThread() do
    self.ticks = self.ticks + 1
    g:setColor(0x103050)
    g:fillRect(0, 0, self.screen:getWidth(), self.screen:getHeight())
    g:setColor(0xFFC040)
    g:fillRect(0, 0, self.ticks % 100, 20)
    self.screen:flushGraphics()
    midp.Thread.sleep(100)
  end
end

function App:startApp()
  midp.Display.getDisplay(self):setCurrent(self.screen)
  self.thread = midp.Thread.new(self)
  self.thread:start()
end

function App:pauseApp() self.thread = nil end
function App:destroyApp() self.thread = nil end

return App
