-- The logo, the font, the status bar's symbols and the suite's icon.

local Picture = require "lib.picture"
local fighters = require "shooter.fighters"
local font = require "lib.font"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local fire, sea, steel = palette.fire, palette.sea, palette.steel
local LEGEND = {
  ["#"] = palette.white, d = steel[2], g = steel[3], G = steel[4], w = steel[5],
  r = fire[2], R = fire[3], O = fire[4], y = fire[5], c = sea[6], b = sea[4],
}

local TITLE = Picture.parse([[
  ######..####..##.##....##...##.##.##...##.#####.
  ######.######.##.##....##...##.##.###..##.######
  ..##...##..##.##.##....##...##.##.####.##.##..##
  ..##...##..##.##.##....##.#.##.##.#######.##..##
  ..##...######.##.##....#######.##.#######.##..##
  ..##...######.##.##....#######.##.##.####.##..##
  ..##...##..##.##.#####.###.###.##.##..###.######
  ..##...##..##.##.#####.##...##.##.##...##.#####.
]], LEGEND)

---The first frame of the player's level flight.
local plane = Picture.new(33, 33):draw(fighters.player, 0, -66)

---Slanted letters in which a sunset is reflected.
---@param letters art.Picture
---@return art.Picture
local function lettering(letters)
  local sunset = { palette.white, fire[6], fire[6], fire[5], fire[5], fire[3], fire[4], fire[4], fire[5] }
  local height = letters.height
  return font.title(Picture.new(letters.width + height // 4, height, function(x, y)
    return letters:get(x - (height - 1 - y) // 4, y)
  end), sunset, fire[1])
end

---@param text string
---@return art.Picture
local function heading(text)
  return lettering(font.bold(text)):framed(116, 18)
end

---A pilot's badge: rows of feathers, each shorter than the one above.
---@param scale integer
---@return art.Picture
local function wings(scale)
  local span, feather = 22 * scale, scale + 1
  return Picture.new(span, feather * 4, function(x, y)
    local row, within = y // feather, y % feather
    if x >= row * 4 * scale + within then
      return within == feather - 1 and steel[3] or within == 0 and steel[6] or steel[5]
    end
  end):mirrored():outlined()
end

---@param diameter integer
---@return art.Picture
local function roundel(diameter)
  return shapes.ball(diameter, { fire[4], fire[5], fire[6] })
    :draw(shapes.ball(diameter - 4, { sea[3], sea[4], sea[5], sea[6] }):outlined(sea[2])):outlined()
end

---@param scale integer
---@param badge art.Picture
---@return art.Picture
local function logo(scale, badge)
  local letters = lettering(TITLE:doubled():doubled():resized(TITLE.width * scale, TITLE.height * scale))
  local top = badge.height - scale
  return Picture.new(letters.width, top + letters.height)
    :draw(wings(scale), nil, badge.height // 4):draw(badge, nil, 0):draw(letters, 0, top)
end

local life = Picture.parse([[
  ...R
  ...#
  .##c
  R###
  ...w
  ...w
  ..##
]], LEGEND):mirrored()

local bomb = Picture.parse([[
  .O.y.O.
  .OOyOO.
  ...g...
  ..#cb..
  .#ccbb.
  .cccbb.
  ..cbb..
]], LEGEND)

return {
  logo = logo(4, roundel(37):draw(plane)),
  ["logo-medium"] = logo(3, roundel(33):draw(plane)),
  ["logo-small"] = logo(2, roundel(15):draw(life:outlined())),
  headings = Picture.sheet({
    heading("HELP"), heading("PAUSED"), heading("WARNING"),
    heading("CLEAR!"), heading("VICTORY!"), heading("GAME OVER"), heading("SCORES"),
  }, 1),
  medal = Picture.new(91, 39):draw(wings(2), nil, 12):draw(roundel(37):draw(plane)),
  font = font.sheet { palette.white, fire[6], steel[5] },
  symbols = Picture.sheet { life:outlined(), bomb:outlined() },
  shade = shapes.rectangle(32, 32, palette.faded(palette.ink, 185)),
  icon = roundel(31):draw(plane):framed(33, 33),
}
