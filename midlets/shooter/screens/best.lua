local Screen = require "screens.screen"
local decor = require "ui.decor"
local text = require "ui.text"

local ROW_HEIGHT = 11

---The high scores at the chosen difficulty.
---@class shooter.Best: shooter.Screen
local Best = Screen:extend()

---@param app shooter.App
function Best:init(app)
  Screen.init(self, app)
  self:setRightKey("Back", function() app:show("menu") end)
end

---@param g midp.Graphics
function Best:draw(g)
  local scores, middle = self.app.game:scores(), self.view.width // 2
  local unsaved = scores.store.failed
  local y = decor.dialog(g, self.view, decor.SCORES, (scores.PLACES + (unsaved and 2 or 1)) * ROW_HEIGHT + 4)
  text.centred(g, self.app.game.options:difficulty().name, middle, y, text.GOLD)
  y = y + ROW_HEIGHT
  for place = 1, scores.PLACES do
    local row = scores.rows[place]
    local colour = place == scores.latest and text.GOLD or row and text.WHITE or text.GREY
    text.number(g, place, 1, middle - 46, y, text.GREY)
    if not row then
      text.left(g, "------", middle - 38, y, colour)
    elseif row.level == scores.ALL_LEVELS then
      text.right(g, "Victory", middle + 52, y, colour)
    else
      text.right(g, "Level", middle + 40, y, colour)
      text.number(g, row.level, 1, middle + 52, y, colour)
    end
    if row then
      text.number(g, row.points, 6, middle - 2, y, colour)
    end
    y = y + ROW_HEIGHT
  end
  if unsaved then
    text.centred(g, "Cannot be saved", middle, y, text.GREY)
  end
end

return Best
