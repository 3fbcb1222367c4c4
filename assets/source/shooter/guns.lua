-- The enemies on the surface: one turning gun, on a pillbox or on a boat.

local Picture = require "lib.picture"
local craft = require "shooter.craft"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local earth, fire, steel = palette.earth, palette.fire, palette.steel
local LEGEND = {
  k = steel[1], d = steel[2], g = steel[3], G = steel[4], w = steel[5],
  r = fire[2], R = fire[3], O = fire[4], e = earth[3], E = earth[4],
}

local gun = Picture.parse([[
  ..rRRRr..
  .rROORRr.
  rROOORRrr
  rROORRRrr
  rRRRRRrrr
  rRkkRkkrr
  .rwgrwgr.
  ..wgrwg..
  ..wg.wg..
  ..wg.wg..
  ..wg.wg..
  ..kk.kk..
]], LEGEND)
gun = Picture.new(23, 23):draw(gun, nil, 8)

local sandbags = shapes.round(23, function(u, v)
  if u * u + v * v < 0.5 then
    return palette.stone[2]
  end
  local seam = math.atan(v, u) / math.pi * 6 % 1 < 0.22
  return seam and earth[2] or palette.pick({ earth[3], earth[4], earth[5], earth[6] }, shapes.light(u, v) + 0.2)
end)

local hull = shapes.bevelled(Picture.parse([[
  ..GGGGGG
  .GGeEeEe
  .GEedkEe
  GGEekkEe
  GeEeEeEe
  GeEddddd
  GeEdGGGG
  GeEdGGkk
  GeEdGGkd
  GeEdGGGG
  GeEdwwww
  GeEdkwkk
  GeEddddd
  GeEeEeEe
  GeEeEeEe
  GeEeEeEe
  GeEeEeEe
  GeEeEeEe
  GeEeEeEe
  GeEeEeEe
  GeEeEeEe
  GeEeEeEe
  GeEeEeEe
  GGEeEeEe
  .GEeEeEe
  .GGeEeEe
  ..GeEeEe
  ..GGEeEe
  ...GEeEd
  ...GGeEd
  ....GGEe
  .....GGe
  ......GG
  .......G
]], LEGEND):mirrored())

return {
  turret = craft.sheet(craft.headings(gun, sandbags:framed(33, 33))),
  gunboat = craft.sheet(craft.headings(gun, hull:framed(33, 39))),
}
