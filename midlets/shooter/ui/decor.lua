-- Panels, headings and the logo.

local midp = require "midp"
local images = require "images"

local Graphics = midp.Graphics
local TOP_LEFT = Graphics.TOP | Graphics.LEFT
local HEADING_WIDTH, HEADING_HEIGHT = 116, 18
local DIALOG_WIDTH = 122

-- A heading is a row of its sheet.
local decor = { HELP = 0, PAUSED = 1, WARNING = 2, CLEAR = 3, VICTORY = 4, GAME_OVER = 5, SCORES = 6 }

-- Colours from the palette of the art.
decor.INK, decor.STEEL, decor.GOLD, decor.RED = 0x141225, 0x6B7A99, 0xFFC53D, 0xDC4038

---Draws one cell of a sheet.
---@param g midp.Graphics
---@param sheet midp.Image
---@param column integer
---@param row integer
---@param width integer
---@param height integer
---@param x integer
---@param y integer
function decor.cell(g, sheet, column, row, width, height, x, y)
  g:drawRegion(sheet, column * width, row * height, width, height, midp.Sprite.TRANS_NONE, x, y, TOP_LEFT)
end

---Darkens a rectangle. MIDP's colours are opaque, so this tiles a translucent image.
---@param g midp.Graphics
---@param left integer
---@param top integer
---@param width integer
---@param height integer
function decor.shade(g, left, top, width, height)
  local tile = images.get("shade")
  local size = tile:getWidth()
  for y = 0, height - 1, size do
    for x = 0, width - 1, size do
      decor.cell(g, tile, 0, 0, math.min(size, width - x), math.min(size, height - y), left + x, top + y)
    end
  end
end

---A framed box, centred across the view.
---@param g midp.Graphics
---@param view shooter.View
---@param top integer
---@param width integer
---@param height integer
function decor.panel(g, view, top, width, height)
  local left = (view.width - width) // 2
  decor.shade(g, left, top, width, height)
  g:setColor(decor.INK)
  g:drawRect(left - 1, top - 1, width + 1, height + 1)
  g:setColor(decor.STEEL)
  g:drawRect(left, top, width - 1, height - 1)
end

---@param g midp.Graphics
---@param view shooter.View
---@param heading integer
---@param top integer
function decor.heading(g, view, heading, top)
  local left = (view.width - HEADING_WIDTH) // 2
  decor.cell(g, images.get("headings"), 0, heading, HEADING_WIDTH, HEADING_HEIGHT, left, top)
end

---A panel with a heading, a little above the middle of the view.
---@param g midp.Graphics
---@param view shooter.View
---@param heading integer
---@param contentHeight integer
---@param withMedal? boolean
---@return integer contentTop
function decor.dialog(g, view, heading, contentHeight, withMedal)
  local medal = images.get("medal")
  local height = HEADING_HEIGHT + 9 + contentHeight
  withMedal = withMedal and height + medal:getHeight() < view.height
  local headroom = withMedal and medal:getHeight() - 4 or 0
  local top = (view.height - height - headroom) // 4 + headroom
  decor.panel(g, view, top, DIALOG_WIDTH, height)
  if withMedal then
    g:drawImage(medal, view.width // 2, top - headroom, Graphics.TOP | Graphics.HCENTER)
  end
  decor.heading(g, view, heading, top + 5)
  return top + HEADING_HEIGHT + 9
end

---Draws the largest logo that fits.
---@param g midp.Graphics
---@param view shooter.View
---@return integer contentTop Where the space below it begins.
function decor.logo(g, view)
  local logo = images.get(view.width >= 208 and "logo" or view.width >= 160 and "logo-medium" or "logo-small")
  local gap = (view.height - logo:getHeight() - 80) // 5
  g:drawImage(logo, view.width // 2, gap, Graphics.TOP | Graphics.HCENTER)
  return gap + logo:getHeight() + gap * 2 // 3
end

return decor
