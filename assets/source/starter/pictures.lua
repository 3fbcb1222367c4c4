-- The sprites of the game that `candybar new` writes.

local Picture = require "lib.picture"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local legend = {
  k = palette.ink,
  w = palette.white,
  s = palette.steel[5],
  d = palette.sea[4],
  b = palette.sea[5],
  h = palette.sea[7],
  o = palette.fire[4],
  y = palette.fire[5],
  c = palette.fire[6],
  u = palette.violet[2],
  v = palette.violet[3],
  l = palette.violet[4],
}

---@param rows string
---@return art.Picture
local function drawn(rows)
  return Picture.parse(rows, legend)
end

local body = drawn [[
  .......bb.......
  ........bb......
  ......bbbbb.....
  .....bhhbbbb....
  ....bhhbbwwwb...
  b...bhbbbwkwb...
  bb.bbbbbbwkwyyy.
  dbbbbbbbbbbbyo..
  .dbbbbbboooob...
  ..ddbbbooyyoo...
  ...ddbwwccco....
  .....dssssd.....
]]

local wingUp = drawn [[
  ww....
  www...
  swww..
  .swww.
  ..swww
  ...sws
]]

local batUp = drawn [[
  v........
  vv....l..
  vvv...ll.
  uvvv..lll
  uuvvvllll
  .uuvvlyll
  .u.uvlyll
  .....vlll
  .....vvwv
  ......vvv
]]

local batDown = drawn [[
  ......l..
  ......ll.
  ......lll
  ....vllll
  ..vvvlyll
  .vvvvlyll
  vvvuuvlll
  vvuu.vvwv
  vu.u..vvv
  v........
]]

---@param picture art.Picture
---@param top integer
---@return art.Picture
local function flying(picture, top)
  local shadow = shapes.disc(10, palette.shadow):resized(10, 3)
  return Picture.new(20, 20):draw(shadow, 5, 17):draw(picture:outlined(), nil, top)
end

---@param wing art.Picture
---@param top integer
---@return art.Picture
local function bird(wing, top)
  return Picture.new(body.width, body.height):draw(body):draw(wing, 2, top)
end

local birdUp, birdDown = bird(wingUp, 2), bird(wingUp:upsideDown(), 6)

return {
  bird = Picture.sheet { flying(birdUp, 2), flying(birdDown, 1) },
  bat = Picture.sheet { flying(batUp:mirrored(), 3), flying(batDown:mirrored(), 2) },
  icon = birdUp:outlined():resized(36, 28):framed(36, 36),
}
