local midp = require "midp"

local RECORD = 1

---A record store with one record, which starts with a version byte. A single write replaces it whole.
---When the store is full or damaged, the game goes on without it.
---@class shooter.Store: midp.Object
---@field failed boolean Whether the last read or write did.
---@field private name string
---@field private version integer
---@field private unreadable boolean
local Store = midp.Object:extend()

---@param name string
---@param version integer
---@param decode fun(content: string) Gets what was saved, if anything, and may raise an error.
function Store:init(name, version, decode)
  self.name, self.version = name, version
  self:use(function(store)
    if store:getNumRecords() > 0 then
      local record = store:getRecord(RECORD) or ""
      assert(record:byte(1) == version, "the record has an unknown version")
      decode(record:sub(2))
    end
  end)
  self.unreadable = self.failed
end

---What could not be read is left as it is, since it may be a newer version's.
---@param content string
function Store:save(content)
  if self.unreadable then
    return
  end
  local record = string.char(self.version) .. content
  self:use(function(store)
    if store:getNumRecords() == 0 then
      store:addRecord(record)
    else
      store:setRecord(RECORD, record)
    end
  end)
end

---@private
---@param action fun(store: midp.RecordStore)
function Store:use(action)
  local store
  local worked, problem = pcall(function()
    store = midp.RecordStore.openRecordStore(self.name, true)
    action(store)
  end)
  if store then
    store:closeRecordStore()
  end
  self.failed = not worked
  if not worked then
    print(("The %s cannot be saved: %s"):format(self.name, problem))
  end
end

return Store
