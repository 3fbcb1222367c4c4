local midp = require "midp"
local Game = require "world.game"
local Screen = require "screens.screen"
local hud = require "ui.hud"

---FIRE that is held from the screen before shoots after this many frames, so that a tap there does not.
local TAP_FRAMES = 5

---@class shooter.Play: shooter.Screen
---@field game shooter.Game
---@field private bombWanted boolean Set by the event thread, and acted on by the game's.
local Play = Screen:extend()

---@param app shooter.App
function Play:init(app)
  Screen.init(self, app)
  self.game = Game.new(self.view.width, self.view.height, app:getAppProperty("Candybar-Map"))
  self.bombWanted = false
  self:setLeftKey("Bomb", function() self.bombWanted = true end)
  self:setRightKey("Pause", function() app:show("pause") end)
end

---Flying and shooting last as long as a key is held, so they are polled. A bomb is one press, so it is an event.
---@param keyCode integer
function Play:keyPressed(keyCode)
  if keyCode == midp.Canvas.KEY_NUM0 or self:getGameAction(keyCode) == midp.Canvas.GAME_A then
    self.bombWanted = true
  end
end

---A hidden canvas is not told when a key is let go.
function Play:hideNotify()
  Screen.hideNotify(self)
  self.app.fireHeld = false
end

function Play:update()
  if self.bombWanted then
    self.bombWanted = false
    self.game:dropBomb()
  end
  -- getKeyStates leaves out a key that was already down when this canvas appeared.
  local firing = self.game.options.autofire or self.app.fireHeld and self.age > TAP_FRAMES
  self.game:update(self:getKeyStates() | (firing and midp.GameCanvas.FIRE_PRESSED or 0))
  if self.game.outcome then
    self.app:show(self.game.outcome)
  end
end

---@param g midp.Graphics
function Play:draw(g)
  hud.effects(g, self.view, self.game)
  hud.announcement(g, self.view, self.game)
  hud.statusBar(g, self.view, self.game)
end

return Play
