local midp = require "midp"
local Screen = require "screens.screen"
local decor = require "ui.decor"
local text = require "ui.text"

local ROW_HEIGHT = 12

---@class shooter.Menu: shooter.Screen
---@field private items { label: string, action: fun() }[]
---@field private selected integer
local Menu = Screen:extend()

---@param app shooter.App
function Menu:init(app)
  Screen.init(self, app)
  self.items = {
    { label = "Start", action = function() app:startGame(1) end },
    { label = "Help", action = function() app:show("help") end },
    { label = "Scores", action = function() app:show("best") end },
    { label = "Exit", action = function() app:exit() end },
  }
  self.selected = 1
  self:setLeftKey("Select", function()
    local item = self.items[self.selected]
    self.selected = 1
    item.action()
  end)
end

---@param keyCode integer
function Menu:keyPressed(keyCode)
  local action = self:getGameAction(keyCode)
  if action == midp.Canvas.UP then
    self.selected = math.max(self.selected - 1, 1)
  elseif action == midp.Canvas.DOWN then
    self.selected = math.min(self.selected + 1, #self.items)
  else
    Screen.keyPressed(self, keyCode)
  end
end

---@param g midp.Graphics
function Menu:draw(g)
  local top, middle = decor.logo(g, self.view), self.view.width // 2
  decor.panel(g, self.view, top, 84, #self.items * ROW_HEIGHT + 8)
  for i, item in ipairs(self.items) do
    local y = top + 6 + (i - 1) * ROW_HEIGHT
    text.centred(g, item.label, middle, y, i == self.selected and text.GOLD or text.GREY)
    if i == self.selected then
      local gap = 29 + self.age // 8 % 2
      text.centred(g, ">", middle - gap, y, text.GOLD)
      text.centred(g, "<", middle + gap, y, text.GOLD)
    end
  end
end

return Menu
