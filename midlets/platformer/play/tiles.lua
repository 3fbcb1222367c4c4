-- What tiles do when the fox touches them.

local TILE = require("play.level").TILE

local SPIKE_HEIGHT = 6

local tiles = {}

---She has struck a solid tile from below.
---@param game platformer.Game
---@param column number
---@param row number
function tiles.strike(game, column, row)
  local tile, x, y = game.level:tileAt(column, row), (column + 0.5) * TILE, (row + 0.5) * TILE
  if tile == "brick" then
    game.level:useUp(column, row)
    game:announce("smash")
    for side = -1, 1, 2 do
      game.effects:add("shard", x + side * 4, y - 4, side * 0.8, -4)
      game.effects:add("shard", x + side * 4, y + 4, side * 1.1, -2.5)
    end
  elseif tile == "crate" then
    game.level:useUp(column, row)
    game:gainCoin()
    game.effects:add("coin", x, y - TILE, 0, -4)
  else
    game:announce("bump")
  end
end

---Collects the coins that she overlaps, and tests for spikes.
---@param game platformer.Game
---@param fox platformer.Fox
function tiles.touch(game, fox)
  local left, right, top, bottom = fox:cells()
  for row = top, bottom do
    for column = left, right do
      local tile, x = game.level:tileAt(column, row), (column + 0.5) * TILE
      if tile == "coin" then
        game.level:useUp(column, row)
        game:gainCoin()
        game.effects:add("glint", x, (row + 0.5) * TILE, 0, 0)
      elseif tile == "spikes" and fox.y > (row + 1) * TILE - SPIKE_HEIGHT and math.abs(fox.x - x) < TILE * 0.6 then
        game:hurtFox(x)
      end
    end
  end
end

return tiles
