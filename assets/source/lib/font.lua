-- A 5x7 font of capitals: the 64 ASCII characters from space to underscore.

local Picture = require "lib.picture"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local GLYPHS = Picture.parse([[
  .......#...#.#..#.#...#..##..#.##....#.....#..#.................................
  .......#...#.#..#.#..######..##..#...#....#....#..#.#.#..#.....................#
  .......#.......######.#.....#.#.#...#....#......#..###...#....................#.
  .......#........#.#..###...#...#.........#......#.##########.....#####.......#..
  .......#.......#####..#.#.#...#.#.#......#......#..###...#..................#...
  ................#.#.####.#..###..#........#....#..#.#.#..#...##........##..#....
  .......#........#.#...#..#..##.##.#........#..#..............#.........##.......
  .###...#...###.####....#.#####.###.#####.###..###..............#.......#....###.
  #...#.##..#...#....#..##.#....#........##...##...#.##...##....#.........#..#...#
  #..##..#......#....#.#.#.####.#.......#.#...##...#.##...##...#...#####...#.....#
  #.#.#..#....##..###.#..#.....#####...#...###..####..........#.............#...#.
  ##..#..#...#.......######....##...#..#..#...#....#.##...##...#...#####...#...#..
  #...#..#..#........#...#.#...##...#..#..#...#....#.##...#.....#.........#.......
  .###..###.#########....#..###..###...#...###..###......#.......#.......#.....#..
  .###..###.####..###.####.##########.###.#...#.###...####...##....#...##...#.###.
  #...##...##...##...##...##....#....#...##...#..#......##..#.#....##.####..##...#
  #.####...##...##....#...##....#....#....#...#..#......##.#..#....#.#.##.#.##...#
  #.#.##########.#....#...#####.####.#.########..#......###...#....#.#.##..###...#
  #.####...##...##....#...##....#....#...##...#..#......##.#..#....#...##...##...#
  #....#...##...##...##...##....#....#...##...#..#..#...##..#.#....#...##...##...#
  .###.#...#####..###.####.######.....###.#...#.###..###.#...#######...##...#.###.
  ####..###.####..##########...##...##...##...##...######.###.......###...#.......
  #...##...##...##......#..#...##...##...##...##...#....#.#...#.......#..#.#......
  #...##...##...##......#..#...##...##...#.#.#..#.#....#..#....#......#.#...#.....
  ####.#...#####..###...#..#...##...##.#.#..#....#....#...#.....#.....#...........
  #....#.#.##.#......#..#..#...##...##.#.#.#.#...#...#....#......#....#...........
  #....#..#.#..#.....#..#..#...#.#.#.##.###...#..#..#.....#.......#...#...........
  #.....##.##...#####...#...###...#..#...##...#..#..#####.###.......###......#####
]], { ["#"] = palette.white })

local font = {}

---White text, six pixels to a character.
---@param text string
---@return art.Picture
function font.text(text)
  return Picture.new(#text * 6 - 1, 7, function(x, y)
    local index = text:byte(x // 6 + 1) - 32
    return x % 6 < 5 and GLYPHS:get(index % 16 * 5 + x % 6, index // 16 * 7 + y) or 0
  end)
end

---White text of twice the size, in bold.
---@param text string
---@return art.Picture
function font.bold(text)
  local thin = font.text(text):doubled()
  return Picture.new(thin.width + 1, thin.height):draw(thin, 0, 0):draw(thin, 1, 0)
end

---Paints letters as a title: in bands of colour, with a bevel, a shadow and an outline.
---@param letters art.Picture
---@param bands art.Colour[] From top to bottom.
---@param shadow art.Colour
---@return art.Picture
function font.title(letters, bands, shadow)
  local painted = letters:recoloured(function(_, _, y) return palette.pick(bands, y / letters.height) end)
  return shapes.bevelled(painted):shadowed(letters.height // 16 + 1, shadow):outlined()
end

---One outlined glyph, 7x9.
---@param character string
---@param colour art.Colour The lower rows are a step darker.
---@return art.Picture
function font.glyph(character, colour)
  return font.text(character)
    :recoloured(function(_, _, y) return y < 4 and colour or palette.darker(colour) end)
    :outlined()
end

---All the glyphs in a row, once for each colour.
---@param colours art.Colour[]
---@return art.Picture
function font.sheet(colours)
  local glyphs = {}
  for _, colour in ipairs(colours) do
    for code = 32, 95 do
      glyphs[#glyphs + 1] = font.glyph(string.char(code), colour)
    end
  end
  return Picture.sheet(glyphs, 64)
end

return font
