-- The MIDlet of screens.sh: a List or a Form with as many items as its properties say.
local midp = require "midp"

local App = midp.MIDlet:extend()

---@param index integer
---@return midp.Item
local function newItem(index)
  local label = "Item " .. index
  if index % 4 == 0 then return midp.TextField.new(label, "Some text", 40, midp.TextField.ANY) end
  if index % 4 == 1 then return midp.Gauge.new(label, true, 10, index % 11) end
  return midp.StringItem.new(label, "A sentence that is long enough to need a second line.")
end

---@param count number
---@return midp.Form
local function newForm(count)
  local form = midp.Form.new("Form")
  for index = 1, count do form:append(newItem(index)) end
  return form
end

---@param count number
---@return midp.List
local function newList(count)
  local list = midp.List.new("List", midp.List.IMPLICIT)
  local icon = midp.Image.createImage(midp.Image.createImage(16, 16))
  for index = 1, count do list:append("Element number " .. index, icon) end
  return list
end

function App:startApp()
  local build = self:getAppProperty("screen") == "Form" and newForm or newList
  midp.Display.getDisplay(self):setCurrent(build(tonumber(self:getAppProperty("items")) or 0))
end

return App
