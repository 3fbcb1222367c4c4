local midp = require "midp"
local Game = require "world.game"
local Screen = require "screens.screen"
local hud = require "ui.hud"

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

function Play:update()
  if self.bombWanted then
    self.bombWanted = false
    self.game:dropBomb()
  end
  self.game:update(self:getKeyStates())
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
