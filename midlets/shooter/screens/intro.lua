local Screen = require "screens.screen"
local decor = require "ui.decor"
local text = require "ui.text"

---@class shooter.Intro: shooter.Screen
local Intro = Screen:extend()

---@param app shooter.App
function Intro:init(app)
  Screen.init(self, app)
  self:setLeftKey("OK", function() app:show("menu") end)
end

---@param g midp.Graphics
function Intro:draw(g)
  local top = decor.logo(g, self.view)
  decor.panel(g, self.view, top, 84, 19)
  text.centred(g, "Press fire", self.view.width // 2, top + 5, self.age % 30 < 20 and text.GOLD or text.GREY)
end

return Intro
