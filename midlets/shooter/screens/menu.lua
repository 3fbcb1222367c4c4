local midp = require "midp"
local Screen = require "screens.screen"
local decor = require "ui.decor"
local text = require "ui.text"

local WIDTH, ROW_HEIGHT = 112, 11

---An item either leads somewhere, or shows an option that FIRE, left and right change.
---@class shooter.MenuItem
---@field label string
---@field action? fun()
---@field value? fun(): string
---@field change? fun(step: integer)

---@class shooter.Menu: shooter.Screen
---@field private items shooter.MenuItem[]
---@field private selected integer
local Menu = Screen:extend()

---@param app shooter.App
function Menu:init(app)
  Screen.init(self, app)
  local options = app.game.options
  self.items = {
    { label = "Start", action = function() app:startGame(1) end },
    {
      label = "Skill",
      value = function() return options:difficulty().name end,
      change = function(step) options:changeDifficulty(step) end,
    },
    {
      label = "Autofire",
      value = function() return options.autofire and "On" or "Off" end,
      change = function() options:toggleAutofire() end,
    },
    { label = "Help", action = function() app:show("help") end },
    { label = "Scores", action = function() app:show("best") end },
    { label = "Exit", action = function() app:exit() end },
  }
  self.selected = 1
  self:setLeftKey("Select", function()
    local item = self.items[self.selected]
    if item.change then
      item.change(1)
    else
      self.selected = 1
      item.action()
    end
  end)
end

---@param keyCode integer
function Menu:keyPressed(keyCode)
  local action, change = self:getGameAction(keyCode), self.items[self.selected].change
  if action == midp.Canvas.UP then
    self.selected = math.max(self.selected - 1, 1)
  elseif action == midp.Canvas.DOWN then
    self.selected = math.min(self.selected + 1, #self.items)
  elseif change and (action == midp.Canvas.LEFT or action == midp.Canvas.RIGHT) then
    change(action == midp.Canvas.LEFT and -1 or 1)
  else
    Screen.keyPressed(self, keyCode)
  end
end

---@param g midp.Graphics
function Menu:draw(g)
  local top, left = decor.logo(g, self.view), (self.view.width - WIDTH) // 2
  decor.panel(g, self.view, top, WIDTH, #self.items * ROW_HEIGHT + 8)
  for i, item in ipairs(self.items) do
    local y, colour = top + 5 + (i - 1) * ROW_HEIGHT, i == self.selected and text.GOLD or text.GREY
    text.left(g, item.label, left + 15, y, colour)
    if item.value then
      text.right(g, item.value(), left + WIDTH - 9, y, i == self.selected and text.GOLD or text.WHITE)
    end
    if i == self.selected then
      text.left(g, ">", left + 5 + self.age // 8 % 2, y, text.GOLD)
    end
  end
end

return Menu
