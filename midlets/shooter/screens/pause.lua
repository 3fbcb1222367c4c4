local Screen = require "screens.screen"
local decor = require "ui.decor"
local hud = require "ui.hud"
local text = require "ui.text"

---The player's own pause. The phone's pause needs no screen: see App:pauseApp.
---@class shooter.Pause: shooter.Screen
local Pause = Screen:extend()

---@param app shooter.App
function Pause:init(app)
  Screen.init(self, app)
  self:setLeftKey("Resume", function() app:show("play") end)
  self:setRightKey("Menu", function() app:leaveGame() end)
end

---The world stands still.
function Pause:update() end

---@param g midp.Graphics
function Pause:draw(g)
  local game, middle = self.app.game, self.view.width // 2
  hud.statusBar(g, self.view, game)
  local y = decor.dialog(g, self.view, decor.PAUSED, 27)
  text.centred(g, game.world.level.title, middle, y)
  text.centred(g, "Fire to resume", middle, y + 13, self.age % 30 < 20 and text.GOLD or text.GREY)
end

return Pause
