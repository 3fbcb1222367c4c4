local Screen = require "screens.screen"
local decor = require "ui.decor"
local text = require "ui.text"

---Keys are ignored for this many frames, since the player is probably still hammering FIRE.
local DEAF_FRAMES = 15

---The win screen and the game-over screen.
---@class shooter.Ending: shooter.Screen
---@field private won boolean
local Ending = Screen:extend()

---@param app shooter.App
---@param won boolean
function Ending:init(app, won)
  Screen.init(self, app)
  self.won = won
  self:setLeftKey(won and "Again" or "Retry", function() app:startGame(won and 1 or app.game.levelNumber) end)
  self:setRightKey("Menu", function() app:leaveGame() end)
end

---@param keyCode integer
function Ending:keyPressed(keyCode)
  if self.age >= DEAF_FRAMES then
    Screen.keyPressed(self, keyCode)
  end
end

---@param g midp.Graphics
function Ending:draw(g)
  local game, middle = self.app.game, self.view.width // 2
  local scores = game:scores()
  local y = decor.dialog(g, self.view, self.won and decor.VICTORY or decor.GAME_OVER, 67, self.won)
  text.centred(g, self.won and "The skies are free" or game.world.level.title, middle, y, text.GREY)
  text.left(g, "Score", middle - 50, y + 15)
  text.number(g, game.score, 1, middle + 50, y + 15, text.GOLD)
  text.left(g, "Shot down", middle - 50, y + 26)
  text.number(g, game.kills, 1, middle + 50, y + 26, text.GOLD)
  if scores.latest then
    text.left(g, "Your place", middle - 50, y + 37)
    text.number(g, scores.latest, 1, middle + 50, y + 37, text.GOLD)
  elseif scores.rows[1] then
    text.left(g, "Best", middle - 50, y + 37)
    text.number(g, scores.rows[1].points, 1, middle + 50, y + 37, text.GOLD)
  end
  if self.age >= DEAF_FRAMES then
    local prompt = self.won and "Fire to fly again" or "Fire to retry"
    text.centred(g, prompt, middle, y + 53, self.age % 30 < 20 and text.GOLD or text.GREY)
  end
end

return Ending
