local midp = require "midp"
local Store = require "world.store"

-- For each row, the record has its points in four bytes and the level that it reached in one.
local VERSION, ROW = 1, ">I4B"

---@alias shooter.Score { points: integer, level: integer }

---The best games so far at one difficulty. If the store fails, they last only until the MIDlet ends.
---@class shooter.Scores: midp.Object
---@field rows shooter.Score[] From the best down.
---@field latest? integer The place of the last game, if it earned one.
---@field store shooter.Store
local Scores = midp.Object:extend()

Scores.PLACES = 5
---The level of a game that was won.
Scores.ALL_LEVELS = 255

---@param content string
---@return shooter.Score[]
local function decode(content)
  local rows = {}
  for position = 1, #content, ROW:packsize() do
    local points, level = ROW:unpack(content, position)
    table.insert(rows, { points = points, level = level })
  end
  assert(#rows <= Scores.PLACES, "the record is too long")
  return rows
end

---@param rows shooter.Score[]
---@return string
local function encode(rows)
  local content = ""
  for _, row in ipairs(rows) do
    content = content .. ROW:pack(row.points, row.level)
  end
  return content
end

---@param storeName string
function Scores:init(storeName)
  self.rows = {}
  self.store = Store.new(storeName, VERSION, function(content) self.rows = decode(content) end)
end

---@param points integer
---@param level integer
function Scores:add(points, level)
  local place = 1
  while self.rows[place] and self.rows[place].points >= points do
    place = place + 1
  end
  self.latest = points > 0 and place <= Scores.PLACES and place or nil
  if self.latest then
    table.insert(self.rows, place, { points = points, level = level })
    self.rows[Scores.PLACES + 1] = nil
    print(("Place %d of %d"):format(place, #self.rows))
    self.store:save(encode(self.rows))
  end
end

return Scores
