-- The three ways of getting particles.

local candybar = require "candybar"
local midp = require "midp"

---Has a pool's methods, but makes a new object each time and leaves the old ones to the collector.
---@class fireworks.NoPool: midp.Object
---@field private options candybar.PoolOptions
---@field private taken table<any, true>
---@field private count integer
local NoPool = midp.Object:extend()

---@param options candybar.PoolOptions
function NoPool:init(options)
  self.options, self.taken, self.count = options, {}, 0
end

---@param ... any
---@return any
function NoPool:take(...)
  local object = self.options.create()
  self.options.renew(object, ...)
  self.taken[object], self.count = true, self.count + 1
  return object
end

---@param object any
function NoPool:giveBack(object)
  self.taken[object], self.count = nil, self.count - 1
end

---@return function
---@return table
function NoPool:each()
  return next, self.taken
end

---@return integer
function NoPool:getTakenCount()
  return self.count
end

---@alias fireworks.Source candybar.Pool|fireworks.NoPool

---@class fireworks.Mode
---@field name string
---@field textColour integer A row of the font's sheet.
---@field line integer The colours of its stretch of the graph.
---@field fill integer
---@field open fun(create: function, renew: function): fireworks.Source

---@type fireworks.Mode[]
return {
  {
    name = "NO POOL", textColour = 1, line = 0xF58232, fill = 0x561830,
    open = function(create, renew) return NoPool.new { create = create, renew = renew } end,
  },
  {
    name = "FIXED POOL", textColour = 2, line = 0xA5D463, fill = 0x1D573B,
    open = function(create, renew) return candybar.Pool.new { size = 200, create = create, renew = renew } end,
  },
  {
    name = "GROWING POOL", textColour = 3, line = 0x7ED8DC, fill = 0x1C4684,
    open = function(create, renew) return candybar.Pool.new { growing = true, create = create, renew = renew } end,
  },
}
