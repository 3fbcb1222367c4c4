-- Bullets, explosions and pick-ups.

local Picture = require "lib.picture"
local fireball = require "shooter.fireball"
local font = require "lib.font"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local fire, leaf, rose, sea = palette.fire, palette.leaf, palette.rose, palette.sea
local LEGEND = { w = palette.white, Y = fire[6], y = fire[5], O = fire[4], o = palette.faded(fire[4], 130) }

local tracer = Picture.parse([[
  .OyO.
  OywyO
  OwwwO
  OYwYO
  OywyO
  .yYy.
  .OYO.
  .OyO.
  .oyo.
  ..O..
  ..o..
]], LEGEND)

---Enemy fire is pink, like nothing else in the game.
---@param core integer
---@return art.Picture
local function orb(core)
  return shapes.disc(7, rose[2]):draw(shapes.disc(core + 2, rose[3])):draw(shapes.disc(core, palette.white))
    :outlined(fire[1])
end

---@param size integer
---@param count integer
---@return art.Picture
local function explosion(size, count)
  local frames = {}
  for i = 1, count do
    frames[i] = fireball(size, (i - 1) / (count - 1), size)
  end
  return Picture.sheet(frames)
end

---Two frames of a lettered medal with a blinking rim.
---@param letter string
---@param colours art.Colour[]
---@return art.Picture
local function medal(letter, colours)
  local face = shapes.ball(13, colours):draw(font.glyph(letter, palette.white))
  return Picture.sheet {
    face:outlined(palette.white):outlined(),
    face:outlined(fire[5]):outlined(),
  }
end

return {
  tracer = Picture.sheet { tracer, tracer:recoloured(palette.lighter) },
  orb = Picture.sheet { orb(1), orb(3) },
  spark = explosion(13, 4),
  explosion = explosion(41, 10),
  pickups = Picture.sheet({
    medal("P", { fire[2], fire[3], fire[4] }),
    medal("B", { sea[4], sea[5], sea[6] }),
    medal("+", { leaf[3], leaf[5], leaf[6] }),
  }, 1),
}
