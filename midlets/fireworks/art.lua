local midp = require "midp"

local TOP_LEFT = midp.Graphics.TOP | midp.Graphics.LEFT
local LARGE_SCREEN = 400
local GLYPH_WIDTH, GLYPH_HEIGHT, ADVANCE = 7, 9, 6

---The pictures in the size that suits a screen, and text in their font. Nothing here makes a string,
---which would show in the graph.
---@class fireworks.Art: midp.Object
---@field scale integer
---@field harbour midp.Image
---@field sparks midp.Image
---@field logo midp.Image
---@field private font midp.Image
local Art = midp.Object:extend()

---@param shorterSide integer Of the screen.
function Art:init(shorterSide)
  self.scale = shorterSide >= LARGE_SCREEN and 2 or 1
  local function load(name)
    return midp.Image.createImage(("/assets/fireworks/%s-%d.png"):format(name, self.scale))
  end
  self.harbour, self.sparks, self.logo, self.font = load "harbour", load "sparks", load "logo", load "font"
end

---@param g midp.Graphics
---@param line string In capitals.
---@param left number
---@param top number
---@param colour integer A row of the font's sheet.
function Art:text(g, line, left, top, colour)
  local width, height = GLYPH_WIDTH * self.scale, GLYPH_HEIGHT * self.scale
  for i = 1, #line do
    g:drawRegion(self.font, (line:byte(i) - 32) * width, colour * height, width, height, midp.Sprite.TRANS_NONE,
      left + (i - 1) * ADVANCE * self.scale, top, TOP_LEFT)
  end
end

---@param line string
---@return integer
function Art:widthOf(line)
  return #line * ADVANCE * self.scale
end

local DIGITS = { [0] = "0", "1", "2", "3", "4", "5", "6", "7", "8", "9" }

---@param g midp.Graphics
---@param value integer
---@param right number
---@param top number
---@param colour integer
function Art:number(g, value, right, top, colour)
  repeat
    right = right - ADVANCE * self.scale
    self:text(g, DIGITS[value % 10], right, top, colour)
    value = value // 10
  until value == 0
end

return Art
