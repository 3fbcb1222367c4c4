local midp = require "midp"

-- Where the fox's feet may be, and where they settle when she stands, as shares of the view's height.
local HIGHEST, LOWEST, RESTING = 0.3, 0.78, 0.75
local LEAST_AHEAD = 92 -- Pixels in view before her, which is enough to see where her longest jump lands.

---The part of the level that is in view.
---@class platformer.Camera: midp.Object
---@field x integer
---@field y integer
---@field width integer
---@field height integer
---@field private lead number How far ahead of the fox it looks.
---@field private top number The y that it would have in a level without edges.
---@field private level? platformer.Level
local Camera = midp.Object:extend()

---@param width integer
---@param height integer
function Camera:init(width, height)
  self.width, self.height = width, height
end

---Call it once a frame. It holds its height through an ordinary jump, which keeps the ground still.
---@param fox platformer.Fox
---@param level platformer.Level
---@param looksDown boolean
function Camera:follow(fox, level, looksDown)
  local reach = math.max(self.width / 7, LEAST_AHEAD - self.width / 2)
  local resting = fox.y - self.height * (looksDown and HIGHEST or RESTING)
  if level ~= self.level then
    self.level, self.lead, self.top = level, reach, resting
  end
  self.lead = self.lead + (fox.facing * reach - self.lead) * 0.05 -- She can turn to look before she leaps.
  if fox.grounded then
    self.top = self.top + (resting - self.top) * 0.08
  end
  if fox.state ~= "out" then
    self.top = math.max(fox.y - self.height * LOWEST, math.min(self.top, fox.y - self.height * HIGHEST))
  end
  -- Each part is rounded alone, or else the fox would shiver by a pixel.
  local left = math.floor(fox.x) + math.floor(self.lead + 0.5) - self.width // 2
  self.x = math.max(0, math.min(left, level.width - self.width))
  self.y = math.min(math.max(0, math.floor(self.top + 0.5)), level.height - self.height)
end

return Camera
