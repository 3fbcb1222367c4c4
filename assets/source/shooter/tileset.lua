-- The tileset. maps/shooter/terrain.tsx and the levels refer to tiles by position, so add only at the end.

local Picture = require "lib.picture"
local palette = require "lib.palette"
local scenery = require "shooter.scenery"
local terrain = require "shooter.terrain"

local earth, leaf, sea = palette.earth, palette.leaf, palette.sea
local SCENERY_ROWS = 5

local ground = Picture.sheet({
  terrain.water(sea[4]), terrain.water(sea[2]),
  terrain.shallows(0), terrain.shallows(1),
  terrain.beach(2, 0), terrain.beach(2, 1), terrain.beach(2, 2), terrain.beach(2, 3),
  terrain.beach(3, 0), terrain.beach(3, 1), terrain.beach(3, 2), terrain.beach(3, 3),
  terrain.turf(4, leaf[4]), terrain.turf(5, leaf[4]),
  terrain.forest(6), terrain.forest(7),
  terrain.cliff(8), terrain.cliff(9),
  terrain.crop(earth[5], earth[4], false),
  terrain.crop(leaf[5], leaf[4], true),
  terrain.crop(earth[3], earth[2], true),
  terrain.crop(palette.olive[4], palette.olive[3], false),
  terrain.quay(),
  terrain.lane(),
}, 1)

local tiles = Picture.new(ground.width, ground.height + SCENERY_ROWS * 16):draw(ground, 0, 0)
for _, piece in ipairs(scenery) do
  tiles:draw(piece[3], piece[1] * 16, ground.height + piece[2] * 16)
end

return { tiles = tiles }
