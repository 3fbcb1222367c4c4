-- The fox, who faces right. Each pose is put together from a tail, legs, a body and a head.

local Picture = require "lib.picture"
local legend = require "platformer.legend"

---@param grid string
---@return art.Picture
local function part(grid)
  return Picture.parse(grid, legend)
end

local head = part [[
  .bb......bb...
  .bob....bob...
  .ocoo..ooco...
  .occooooooo...
  .oooyyyooooo..
  royoookoookoo.
  roooookoookoo.
  wrrwwooooowwwk
  .wwwwwwwwwwwww
  ..CcwwwwkkwcC.
  ....CCcccC....
]]
local blinking = Picture.new(14, 11):draw(head):draw(part "ooooo kkokk", 6, 5)
local dazed = Picture.new(14, 11):draw(head):draw(part "kkoook ookoko kkoook", 5, 4):draw(part "RR Rp", 8, 9)

local body = part [[
  .SSssssS.
  SsrSsoww.
  S.roobwwb
  ..rroocc.
]]

local tailUp = part [[
  ww......
  wwwo....
  cwoyo...
  .oooyo..
  .roooo..
  .rroooo.
  ..rrrroo
  ....rrrr
]]
local tailOut = part [[
  ........
  ........
  ........
  ..woyyo.
  wwwoooyo
  wwcwoooo
  .ccrrrrr
  ....rrr.
]]

local standing = part "...ro.ro... ...ro.ro... ...bbbbbb.."
local stride = part "..rro.roo.. bbr.....obb b.........."
local landing = part "..rro.ro... .bbr...ro.. .......bbb."
local passing = part "...rroo.... ...bbro.... .....bbb..."
local pushing = part "...roorro.. ..ro...bb.. .bbb......."
local tucked = part "...ro.roob. ..ro....bb. ..bb......."
local reaching = part "..rro.roo.. ..ro....ob. .bb......b."

---@param face art.Picture
---@param tail art.Picture
---@param legs art.Picture
---@param dip integer How far the head sinks.
---@return art.Picture
local function pose(face, tail, legs, dip)
  return Picture.new(24, 20)
    :draw(tail, 1, 8 + dip):draw(legs, 7, 17):draw(body, 7, 13):draw(face, 6, 2 + dip):outlined()
end

local stand = pose(head, tailUp, standing, 0)

return {
  fox = Picture.sheet {
    stand, pose(head, tailUp, standing, 1), pose(blinking, tailUp, standing, 1),
    pose(head, tailOut, stride, 0), pose(head, tailOut, landing, 1),
    pose(head, tailOut, passing, 1), pose(head, tailOut, pushing, 0),
    pose(head, tailOut, tucked, 0),
    pose(head, tailUp, reaching, 0), pose(dazed, tailUp, stride, 0), pose(blinking, tailUp, tucked, 0),
  },
  icon = head:outlined():doubled():framed(32, 32),
}
