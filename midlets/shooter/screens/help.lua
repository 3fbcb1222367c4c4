local Screen = require "screens.screen"
local decor = require "ui.decor"
local images = require "images"
local text = require "ui.text"

local KEYS = { { "Arrows", "Fly" }, { "Hold fire", "Shoot" }, { "Key 0", "Bomb" } }
local PICKUPS = { "More guns", "Extra bomb", "Extra life" } -- In the order of their sheet's rows.
local PICKUP_SIZE = 17

---@class shooter.Help: shooter.Screen
local Help = Screen:extend()

---@param app shooter.App
function Help:init(app)
  Screen.init(self, app)
  self:setRightKey("Back", function() app:show("menu") end)
end

---@param g midp.Graphics
function Help:draw(g)
  local y = decor.dialog(g, self.view, decor.HELP, 86)
  local left, right = self.view.width // 2 - 50, self.view.width // 2 + 50
  for _, key in ipairs(KEYS) do
    text.left(g, key[1], left, y, text.GOLD)
    text.right(g, key[2], right, y)
    y = y + 10
  end
  for i, meaning in ipairs(PICKUPS) do
    decor.cell(g, images.get("pickups"), 0, i - 1, PICKUP_SIZE, PICKUP_SIZE, left, y + 1)
    text.right(g, meaning, right, y + 5)
    y = y + PICKUP_SIZE + 1
  end
end

return Help
