-- Text in the game's font of capitals, and the panels that it is written on.

local midp = require "midp"
local images = require("assets").images

local Graphics = midp.Graphics
local GLYPH_WIDTH, GLYPH_HEIGHT, ADVANCE, LINE_HEIGHT = 7, 9, 6, 11
local PANEL_WIDTH = 124
local BROWN, TAN, CREAM, RUST = 0x40282A, 0x946840, 0xF4E0A6, 0x9C2438

---@alias platformer.View { width: integer, height: integer } The area that text and panels are laid out in.

-- WHITE and GOLD are rows of the font's sheet. An alignment is the share of a line that lies left of its x.
local draw = { WHITE = 0, GOLD = 1, LEFT = 0, CENTRE = 0.5, RIGHT = 1, INK = 0x141225 }

---@param g midp.Graphics
---@param line string|integer What the font lacks, as in a level's title, shows as a question mark.
---@param x integer
---@param y integer
---@param alignment number
---@param colour? integer
function draw.text(g, line, x, y, alignment, colour)
  line = tostring(line):upper():gsub("[^ -_]", "?")
  local left, row = x - #line * ADVANCE * alignment, (colour or draw.WHITE) * GLYPH_HEIGHT
  for i = 1, #line do
    g:drawRegion(images.font, (line:byte(i) - 32) * GLYPH_WIDTH, row, GLYPH_WIDTH, GLYPH_HEIGHT,
      midp.Sprite.TRANS_NONE, left + (i - 1) * ADVANCE, y, Graphics.TOP | Graphics.LEFT)
  end
end

---@param ticks integer At 60 a second.
---@return string time As "1:05".
function draw.clock(ticks)
  return ("%d:%02d"):format(ticks // 3600, ticks // 60 % 60)
end

---@param ticks integer
---@return string time As "1:05.3".
function draw.stopwatch(ticks)
  return ("%s.%d"):format(draw.clock(ticks), ticks % 60 // 6)
end

---In full screen the phone hides the soft keys' labels, so the game draws its own.
---@param g midp.Graphics
---@param view platformer.View
---@param left? string
---@param right string
function draw.softKeys(g, view, left, right)
  local y = view.height - GLYPH_HEIGHT - 1
  draw.text(g, left or "", 2, y, draw.LEFT)
  draw.text(g, right, view.width - 3, y, draw.RIGHT)
end

---A wooden board, centred across the view.
---@param g midp.Graphics
---@param view platformer.View
---@param top integer
---@param heading? string The name of an image.
---@param rows any[][] Each is a line to centre, or a label and a value.
---@param selected? integer The row to highlight.
function draw.panel(g, view, top, heading, rows, selected)
  local middle, y = view.width // 2, top + (heading and 28 or 7)
  local left, height = middle - PANEL_WIDTH // 2, y - top + #rows * LINE_HEIGHT + 5
  for inset, colour in ipairs { draw.INK, CREAM, TAN, BROWN } do
    g:setColor(colour)
    g:fillRoundRect(left + inset - 1, top + inset - 1, PANEL_WIDTH - 2 * inset + 2, height - 2 * inset + 2, 8, 8)
  end
  if heading then
    g:drawImage(images[heading], middle, top + 6, Graphics.TOP | Graphics.HCENTER)
  end
  for i, row in ipairs(rows) do
    if i == selected then
      g:setColor(RUST)
      g:fillRoundRect(left + 6, y - 1, PANEL_WIDTH - 12, LINE_HEIGHT, 4, 4)
    end
    if row[2] then
      draw.text(g, row[1], left + 10, y, draw.LEFT)
      draw.text(g, row[2], left + PANEL_WIDTH - 11, y, draw.RIGHT, draw.GOLD)
    else
      draw.text(g, row[1], middle, y, draw.CENTRE, draw.GOLD)
    end
    y = y + LINE_HEIGHT
  end
end

return draw
