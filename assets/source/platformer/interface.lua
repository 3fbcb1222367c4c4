-- The logo, the headings and the font.

local Picture = require "lib.picture"
local font = require "lib.font"
local palette = require "lib.palette"

local fire = palette.fire
local FUR = { fire[5], fire[4], fire[4], fire[4], palette.earth[6], palette.white }

local TITLE = Picture.parse([[
  ######......................##......................
  ######......................##......................
  ##......####..##..##..#####.##..####..##..##..####..
  #####..######.######.######.##.######.##..##.##..##.
  #####..##..##..####..##..##.##.##..##.##..##.######.
  ##.....##..##..####..######.##.##..##.######.##.....
  ##.....######.######..#####.##.######..####..######.
  ##......####..##..##.....##.##..####....##....####..
  .....................######.........................
  ......................####..........................
]], { ["#"] = palette.white })

---@param scale integer
---@return art.Picture
local function logo(scale)
  local letters = TITLE:doubled():doubled():resized(TITLE.width * scale, TITLE.height * scale)
  return font.title(letters, FUR, fire[1]):outlined(palette.white)
end

---@param text string
---@return art.Picture
local function heading(text)
  return font.title(font.bold(text), FUR, fire[1])
end

return {
  logo = logo(4),
  ["logo-small"] = logo(2),
  paused = heading("PAUSED"),
  levels = heading("LEVELS"),
  cleared = heading("CLEAR!"),
  won = heading("HOME!"),
  lost = heading("GAME OVER"),
  font = font.sheet { palette.white, fire[6] },
}
