-- The sprites that are not alive: what the fox can use, and the small effects.

local Picture = require "lib.picture"
local blocks = require "platformer.blocks"
local legend = require "platformer.legend"
local palette = require "lib.palette"
local shapes = require "lib.shapes"

local earth, fire, sea, steel = palette.earth, palette.fire, palette.sea, palette.steel

local toadstool = Picture.parse([[
  .....rrrrrr.....
  ...rrwwroorrR...
  ..rowwwwrrrwwR..
  .roorwwrrrrwwRR.
  rwwrrrrrrwrrrRRR
  rwWrrrrrwwWrRRWR
  .RRRRRRRRRRRRRR.
  ....nCCCCCCn....
  .....cccccC.....
  .....cccccC.....
  .....ccccCC.....
  ....ccccCCCn....
]], legend)

---@param height integer
---@return art.Picture
local function spring(height)
  return Picture.new(16, 14):draw(toadstool:resized(16, height), 0, 14 - height):outlined()
end

---@param glass art.Colour[] From dark to light.
---@return art.Picture
local function lantern(glass)
  local cage = Picture.parse("...I ..Ii IIii .I.. .I.. .I.. .I.. .I.. .III ...I", legend):mirrored()
  return Picture.new(9, 28)
    :draw(shapes.bevelled(shapes.rectangle(3, 18, earth[3])), 3, 10)
    :draw(shapes.bevelled(shapes.rectangle(7, 3, steel[3])), 1, 25)
    :draw(shapes.ball(7, glass), 1, 2):draw(cage, 1, 0):outlined()
end

---@param phase integer From 0 to 3.
---@return art.Picture
local function flag(phase)
  local cloth = Picture.new(20, 17, function(x, y)
    local wave = math.sin(x / 3 - phase * math.pi / 2)
    local across = math.abs(y - 8 - wave * math.min(x / 8, 1.2))
    if across < 7 - x * 0.3 then
      return across < 1.5 and palette.white or wave > 0.4 and sea[5] or sea[6]
    end
  end)
  return Picture.new(45, 52):draw(cloth, 24, 4)
    :draw(shapes.bevelled(shapes.rectangle(3, 48, earth[5])), 21, 4)
    :draw(shapes.ball(5, { fire[4], fire[5], fire[6] }), 20, 0)
    :draw(shapes.bevelled(shapes.rectangle(11, 4, steel[4])), 17, 48):outlined()
end

local heart = Picture.parse([[
  .rrr...rrr.
  rqwrr.rrrrR
  rwrrrrrrrrR
  rrrrrrrrrrR
  .rrrrrrrrR.
  ..rrrrrrR..
  ...rrrRR...
  ....rRR....
  .....R.....
]], legend):outlined()

---@param frame integer From 0 to 3.
---@return art.Picture
local function dust(frame)
  local puff = shapes.ball(6 - frame, { steel[4], steel[5], steel[6] })
  return Picture.new(24, 16):draw(puff, 5 - frame, 2 + frame // 2):draw(puff, 13 + frame * 2, 2 + frame // 2)
end

---@param size integer
---@return art.Picture
local function glint(size)
  return Picture.new(15, 15, function(x, y)
    local near, far = math.min(math.abs(x - 7), math.abs(y - 7)), math.max(math.abs(x - 7), math.abs(y - 7))
    return near == 0 and far <= size and far > size - 4 and (far == size and fire[5] or palette.white) or 0
  end)
end

local arrow = Picture.parse("..ww ..ww wwww .hhh ..yy ...y", legend):mirrored():outlined()

local shard = shapes.bevelled(shapes.rectangle(5, 4, fire[3])):outlined():framed(9, 9)

return {
  spring = Picture.sheet { spring(12), spring(7), spring(14) },
  lantern = Picture.sheet {
    lantern { steel[1], steel[2] }, lantern { fire[4], fire[5], fire[6] }, lantern { fire[5], fire[6], palette.white },
  },
  flag = Picture.sheet { flag(0), flag(1), flag(2), flag(3) },
  heart = heart,
  arrow = Picture.sheet { Picture.new(9, 14):draw(arrow, 0, 0), Picture.new(9, 14):draw(arrow, 0, 2) },
  raft = Picture.new(48, 9):draw(Picture.sheet(blocks.ledge(steel)), 0, 0),
  dust = Picture.sheet { dust(0), dust(1), dust(2), dust(3) },
  glint = Picture.sheet { glint(2), glint(4), glint(6), glint(7) },
  shard = Picture.sheet { shard, shard:rotated(0.8), shard:rotated(1.6), shard:rotated(2.4) },
  coin = Picture.sheet(blocks.coin),
}
