local midp = require "midp"
local Screen = require "screens.screen"
local decor = require "ui.decor"
local text = require "ui.text"

local HOLD_FRAMES = 36
local BAR_WIDTH = 96

---Asks before exiting. The answer takes a long press, which no slip of the thumb gives.
---@class shooter.Leave: shooter.Screen
---@field private pressedAt? integer The age at which FIRE went down, while it is down.
local Leave = Screen:extend()

---@param app shooter.App
function Leave:init(app)
  Screen.init(self, app)
  self:setRightKey("Stay", function() app:show("menu") end)
end

---@param keyCode integer
function Leave:keyPressed(keyCode)
  self.pressedAt = self:getGameAction(keyCode) == midp.Canvas.FIRE and self.age or nil
end

---A short press stays, so that FIRE alone leads back to the game.
function Leave:keyReleased()
  if self.pressedAt then
    self.pressedAt = nil
    self.app:show("menu")
  end
end

function Leave:hideNotify()
  Screen.hideNotify(self)
  self.pressedAt = nil
end

---@private
---@return integer
function Leave:heldFrames()
  return self.age - (self.pressedAt or self.age)
end

function Leave:update()
  Screen.update(self)
  if self:heldFrames() == HOLD_FRAMES then
    self.app:exit()
  end
end

---@param g midp.Graphics
function Leave:draw(g)
  local top, middle = decor.logo(g, self.view), self.view.width // 2
  decor.panel(g, self.view, top, BAR_WIDTH + 20, 30)
  text.centred(g, "Hold fire to exit", middle, top + 5, text.GOLD)
  g:setColor(decor.STEEL)
  g:fillRect(middle - BAR_WIDTH // 2, top + 19, BAR_WIDTH, 4)
  g:setColor(decor.GOLD)
  g:fillRect(middle - BAR_WIDTH // 2, top + 19, BAR_WIDTH * self:heldFrames() // HOLD_FRAMES, 4)
end

return Leave
