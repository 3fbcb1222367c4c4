local midp = require "midp"

-- The table is record 1 of one store: a version byte, then for each row its points in four bytes and the
-- level that it reached in one. A single write replaces it whole.
local STORE, RECORD, VERSION = "scores", 1, 1
local ROW = ">I4B"

---@alias shooter.Score { points: integer, level: integer }

---The best games so far. When the store is full or damaged they last only until the MIDlet ends.
---@class shooter.Scores: midp.Object
---@field rows shooter.Score[] From the best down.
---@field latest? integer The place of the last game, if it earned one.
---@field unsaved boolean Whether the store has failed.
---@field private unreadable boolean
local Scores = midp.Object:extend()

Scores.PLACES = 5
---The level of a game that was won.
Scores.ALL_LEVELS = 255

---@param record string
---@return shooter.Score[]
local function decode(record)
  assert(record:byte(1) == VERSION, "the record has an unknown version")
  local rows = {}
  for position = 2, #record, ROW:packsize() do
    local points, level = ROW:unpack(record, position)
    table.insert(rows, { points = points, level = level })
  end
  assert(#rows <= Scores.PLACES, "the record is too long")
  return rows
end

---@param rows shooter.Score[]
---@return string
local function encode(rows)
  local record = string.char(VERSION)
  for _, row in ipairs(rows) do
    record = record .. ROW:pack(row.points, row.level)
  end
  return record
end

function Scores:init()
  self.rows = {}
  self:withStore(function(store)
    self.rows = store:getNumRecords() > 0 and decode(store:getRecord(RECORD) or "") or {}
  end)
  self.unreadable = self.unsaved
end

---@private
---@param action fun(store: midp.RecordStore)
function Scores:withStore(action)
  local store
  local worked, problem = pcall(function()
    store = midp.RecordStore.openRecordStore(STORE, true)
    action(store)
  end)
  if store then
    store:closeRecordStore()
  end
  self.unsaved = not worked
  if not worked then
    print("Scores cannot be saved: " .. tostring(problem))
  end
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
    self:save()
  end
end

---What could not be read is left as it is, since it may be a newer version's.
---@private
function Scores:save()
  if self.unreadable then
    return
  end
  self:withStore(function(store)
    if store:getNumRecords() == 0 then
      store:addRecord(encode(self.rows))
    else
      store:setRecord(RECORD, encode(self.rows))
    end
  end)
end

return Scores
