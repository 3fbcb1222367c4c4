local midp = require "midp"

local SAMPLES = 60
local SAMPLE_MILLISECONDS = 250
local LEAST_RANGE = 256 -- In KiB, so that a few bytes do not look like a mountain.
local WHITE = 0
local INK, FRAME = 0x141225, 0x454F6E

---The counts, and a graph of the last 15 seconds: the heap as an area in the colour of each mode, and
---under it a white bar wherever particles were allocated. Its tables never grow, so it does not graph itself.
---@class fireworks.Overlay: midp.Object
---@field height integer
---@field private art fireworks.Art
---@field private show fireworks.Show
---@field private width integer
---@field private graphHeight integer
---@field private samples { kib: number, made: integer, mode: fireworks.Mode|false }[] From the oldest.
---@field private wait integer Milliseconds until the next sample.
---@field private madeBefore integer
local Overlay = midp.Object:extend()

---@param art fireworks.Art
---@param show fireworks.Show
---@param width integer Of the screen.
---@param height integer
function Overlay:init(art, show, width, height)
  self.art, self.show, self.width, self.wait, self.madeBefore = art, show, width, 0, 0
  self.graphHeight = height // 8
  self.height = self.graphHeight + 34 * art.scale
  self.samples = {}
  for i = 1, SAMPLES do
    self.samples[i] = { kib = 0, made = 0, mode = false }
  end
end

---@param milliseconds integer
function Overlay:update(milliseconds)
  self.wait = self.wait - milliseconds
  if self.wait > 0 then
    return
  end
  self.wait = self.wait + SAMPLE_MILLISECONDS
  local show, sameMode = self.show, self.samples[SAMPLES].mode == self.show.mode
  local sample = table.remove(self.samples, 1)
  sample.kib, sample.mode = collectgarbage("count"), show.mode
  sample.made, self.madeBefore = show.made - (sameMode and self.madeBefore or 0), show.made
  table.insert(self.samples, sample)
end

---@private
---@return number least
---@return number range
function Overlay:extent()
  local least, most = math.huge, 0
  for _, sample in ipairs(self.samples) do
    if sample.mode then
      least, most = math.min(least, sample.kib), math.max(most, sample.kib)
    end
  end
  return least, math.max(most - least, LEAST_RANGE)
end

---@private
---@param g midp.Graphics
---@param bottom integer
function Overlay:drawGraph(g, bottom)
  local scale, least, range = self.art.scale, self:extent()
  local floor = bottom - 4 * scale
  for i, sample in ipairs(self.samples) do
    if sample.mode then
      local left, right = (i - 1) * self.width // SAMPLES, i * self.width // SAMPLES
      local height = math.ceil((0.15 + 0.85 * (sample.kib - least) / range) * (self.graphHeight - 4 * scale))
      g:setColor(sample.mode.fill)
      g:fillRect(left, floor - height, right - left, height)
      g:setColor(sample.mode.line)
      g:fillRect(left, floor - height, right - left, scale)
      if sample.made > 0 then
        g:setColor(0xFFFFFF)
        g:fillRect(left, floor + scale, right - left - scale, 2 * scale)
      end
    end
  end
end

---@private
---@param g midp.Graphics
---@param label string
---@param value integer
---@param column integer 0 or 1.
---@param row integer
function Overlay:drawCount(g, label, value, column, row)
  local art, half = self.art, self.width // 2
  local left, top = column * half + 2 * art.scale, (row * 10 + 2) * art.scale
  art:text(g, label, left, top, WHITE)
  art:number(g, value, left + math.min(half - 5 * art.scale, 72 * art.scale), top, self.show.mode.textColour)
end

---@param g midp.Graphics
function Overlay:draw(g)
  local art, show = self.art, self.show
  g:setColor(INK)
  g:fillRect(0, 0, self.width, self.height)
  g:setColor(FRAME)
  g:fillRect(0, self.height, self.width, art.scale)
  self:drawGraph(g, self.height)

  local margin = 2 * art.scale
  art:text(g, show.mode.name, margin, margin, show.mode.textColour)
  art:text(g, "KB", self.width - 15 * art.scale, margin, WHITE)
  art:number(g, math.floor(self.samples[SAMPLES].kib), self.width - 18 * art.scale, margin, WHITE)
  self:drawCount(g, "MADE", show.made, 0, 1)
  self:drawCount(g, "FIRED", show.fired, 1, 1)
  self:drawCount(g, "ALIVE", show.particles:getTakenCount(), 0, 2)
  self:drawCount(g, "DUDS", show.duds, 1, 2)
end

return Overlay
