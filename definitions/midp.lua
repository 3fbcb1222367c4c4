---@meta midp

---MIDP 2.0, as `require "midp"` gives it. The other files here add its classes.
---@class midp
local midp = {}

return midp
