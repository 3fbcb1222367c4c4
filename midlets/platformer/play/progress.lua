local midp = require "midp"

-- Record 1 of the store holds it all, so a single write replaces it whole: a version byte, the place to
-- continue from, and then each cleared level with its best time.
local STORE, RECORD, VERSION = "progress", 1, 1
local RESUME, TIME = ">s2I4I4I4I4", ">s2I4"

---The start of a level, with what the fox had when she got there.
---@alias platformer.Resume { path: string, lives: integer, coins: integer, stomps: integer, ticks: integer }

---How far the player has got. If the store is full or damaged, it lasts only until the MIDlet ends.
---@class platformer.Progress: midp.Object
---@field resume? platformer.Resume
---@field bestTicks table<string, integer> By the path of each level that has been cleared.
---@field unsaved boolean Whether the store has failed.
---@field private mayWrite boolean
local Progress = midp.Object:extend()

---@param isKept boolean False while an author tries a level, which must not count as playing it.
function Progress:init(isKept)
  self.bestTicks, self.unsaved = {}, false
  -- What cannot be read is left as it is, since it may be a newer version's.
  self.mayWrite = isKept and self:access(self.read)
end

---@return boolean
function Progress:isEmpty()
  return next(self.bestTicks) == nil
end

---@param path string The level that has been cleared.
---@param ticks integer How long it took.
---@param resume? platformer.Resume Nothing after the last level.
---@return boolean isBest
function Progress:record(path, ticks, resume)
  local isBest = ticks < (self.bestTicks[path] or math.huge)
  self.resume, self.bestTicks[path] = resume, isBest and ticks or self.bestTicks[path]
  if self.mayWrite then
    self:access(self.write)
  end
  return isBest
end

---@private
---@param action fun(progress: platformer.Progress, store: midp.RecordStore)
---@return boolean worked
function Progress:access(action)
  local worked, result = pcall(midp.RecordStore.openRecordStore, STORE, true)
  if worked then
    local store = result
    worked, result = pcall(action, self, store)
    store:closeRecordStore()
  end
  self.unsaved = not worked
  if self.unsaved then
    print("Progress cannot be saved: " .. tostring(result))
  end
  return worked
end

---@private
---@param store midp.RecordStore
function Progress:read(store)
  if store:getNumRecords() == 0 then
    return
  end
  local record, bestTicks = store:getRecord(RECORD) or "", {}
  assert(record:byte(1) == VERSION, "the record has an unknown version")
  local path, lives, coins, stomps, ticks, position = RESUME:unpack(record, 2)
  while position <= #record do
    local cleared, best
    cleared, best, position = TIME:unpack(record, position)
    bestTicks[cleared] = best
  end
  self.bestTicks = bestTicks
  self.resume = path ~= "" and { path = path, lives = lives, coins = coins, stomps = stomps, ticks = ticks } or nil
end

---@private
---@param store midp.RecordStore
function Progress:write(store)
  local resume = self.resume or { path = "", lives = 0, coins = 0, stomps = 0, ticks = 0 }
  local record = string.char(VERSION)
    .. RESUME:pack(resume.path, resume.lives, resume.coins, resume.stomps, resume.ticks)
  for path, ticks in pairs(self.bestTicks) do
    record = record .. TIME:pack(path, ticks)
  end
  if store:getNumRecords() == 0 then
    store:addRecord(record)
  else
    store:setRecord(RECORD, record)
  end
end

return Progress
