---@meta candybar
-- Resources

---What MIDP lacks, as `require "candybar"` gives it.
---@class candybar
local candybar = {}

---Reads a whole file of the suite. Gives nil if there is none.
---@param name string A path from the suite's root, such as "/levels/intro.txt".
---@return string?
function candybar.readResource(name) end

return candybar
