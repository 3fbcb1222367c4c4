-- The enemies, who face right. The last frame of one that can be beaten shows it beaten.

local Picture = require "lib.picture"
local legend = require "platformer.legend"

local beetle = Picture.parse([[
  ...............c
  ....vvvV......cC
  ..vvuuvvVV....cC
  .vuuuvvvVVV.IcC.
  .vuvvvyyVVUIiiI.
  vvvvvvyoVVUiwwwI
  vyyvvvVVVVUiwwkI
  VyoVVVVVyUUIwwkI
  VVVVVVVUUUUIIIII
  .UUUUUUUUU..III.
]], legend)

local flatBeetle = Picture.parse([[
  ...vvuuvvV......
  .vvuyyvvVVVIwkwI
  VyoVVVVVyUUIkwkc
  iUUiUUUiUUUIwkwC
]], legend)

---@param legs string
---@param top integer
---@return art.Picture
local function walking(legs, top)
  return Picture.new(16, 13):draw(Picture.parse(legs, legend), 1, 10):draw(beetle, 0, top):outlined()
end

local wasp = Picture.parse([[
  ...........b..b
  ....hybb....bb.
  ..bhyybbhy.yhyy
  .bbyyybbyybywwk
  Wbbyyobbyobywwk
  .bboobbboobooyo
  ...oobbboo..oo.
  ......b..b.....
]], legend)

---@param wings string
---@param top integer
---@return art.Picture
local function flying(wings, top)
  return Picture.new(16, 13):draw(wasp, 0, 5):draw(Picture.parse(wings, legend), 2, top):outlined()
end

local stem = Picture.parse([[
  ......Gg
  lg....Gg
  glgg..Gg
  .GlggGGg
  ..GGggGg
  ....DDGg
  ......Gg
  ......Gg
]], legend):mirrored()

---@param halfHead string
---@return art.Picture
local function snapper(halfHead)
  return Picture.new(15, 22):draw(stem, 0, 14):draw(Picture.parse(halfHead, legend):mirrored(), 0, 0):outlined()
end

return {
  beetle = Picture.sheet {
    walking(".i...i...i.. i....i....i. i....ii...ii", 0),
    walking("..i..i..i... ..i.i...i... ..ii.i..ii..", 1),
    Picture.new(16, 13):draw(flatBeetle, 0, 9):outlined(),
  },
  wasp = Picture.sheet {
    flying("..ww.... .waaw.ww .waaAwaw ..aaAaaA ...aAAA. .....A..", 1),
    flying(".wwww... waaaaww. .aaAAaaA ....AAA.", 4),
    Picture.new(16, 13):draw(wasp:upsideDown(), 0, 5):draw(Picture.parse("kwk wkw kwk", legend), 12, 7):outlined(),
  },
  snapper = Picture.sheet {
    snapper [[
      .qp.....
      qqpww...
      qppw....
      qppP....
      pppPww..
      pyppwR..
      ppppPR..
      ppppPww.
      PppppwRR
      PppyppRr
      .PpppppR
      .PPppppp
      ..PPPPpp
      ...gGPPP
      ....GGgg
    ]],
    snapper [[
      ........
      .....qpw
      ...qqppR
      ..qqppww
      ..qpppPR
      .qpyppww
      .pppppPR
      .pppppww
      .PppppPR
      .PpyppPR
      .PPppppR
      ..PPpppp
      ...PPPpp
      ...gGPPP
      ....GGgg
    ]],
  },
}
