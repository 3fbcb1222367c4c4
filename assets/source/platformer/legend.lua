-- The characters of the platformer's grids. A capital is the darker of a pair.

local palette = require "lib.palette"

local earth, fire, leaf, rose = palette.earth, palette.fire, palette.leaf, palette.rose
local sea, steel, violet = palette.sea, palette.steel, palette.violet

return {
  k = palette.ink, w = palette.white, W = steel[5], i = steel[3], I = steel[2],
  c = earth[6], C = earth[5], n = earth[3], N = earth[2], b = earth[1],
  h = fire[6], y = fire[5], o = fire[4], r = fire[3], R = fire[2],
  l = leaf[6], g = leaf[4], G = leaf[3], D = leaf[2],
  a = sea[8], A = sea[7], s = sea[6], S = sea[4],
  u = violet[5], v = violet[4], V = violet[3], U = violet[2],
  q = rose[3], p = rose[2], P = rose[1],
}
