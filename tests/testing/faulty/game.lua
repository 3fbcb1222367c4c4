-- A correct game loop, in which each of the other modules plants one problem.
-- With the property `repaired`, such a module does the same job properly.

local midp = require "midp"

local Game = midp.MIDlet:extend()

function Game:init()
  self.repaired = self:getAppProperty("repaired") ~= nil
  self.screen = midp.GameCanvas.new(false)
  self.g = self.screen:getGraphics()
  self.x = 0
end

function Game:frame()
  self.x = (self.x + 1) % 200
  self.g:setColor(0x103050)
  self.g:fillRect(0, 0, 240, 20)
  self.g:setColor(0xFFFFFF)
  self.g:fillRect(self.x, 6, 8, 8)
  self.screen:flushGraphics()
end

function Game:run()
  local me = midp.Thread.currentThread()
  while self.thread == me do
    self:frame()
    midp.Thread.sleep(33)
  end
end

function Game:startApp()
  midp.Display.getDisplay(self):setCurrent(self.screen)
  self.thread = midp.Thread.new(self)
  self.thread:start()
end

function Game:pauseApp()
  self.thread = nil
end

function Game:destroyApp()
  self.thread = nil
end

return Game
