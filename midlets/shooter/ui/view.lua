local midp = require "midp"

local TOP_LEFT = midp.Graphics.TOP | midp.Graphics.LEFT
local NO_TRANSFORM = midp.Sprite.TRANS_NONE

-- The levels are drawn for views up to this size.
local MAX_WIDTH, MAX_HEIGHT = 320, 480
-- A large screen is magnified as far as leaves at least this much in view.
local MIN_WIDTH, MIN_HEIGHT = 176, 208

---The part of a canvas that the game draws on: centred, and magnified on a large screen.
---@class shooter.View: midp.Object
---@field width integer
---@field height integer
---@field graphics midp.Graphics
---@field private zoom integer
---@field private target midp.Graphics The canvas's own.
---@field private picture midp.Image What the game drew, when it has to be magnified.
---@field private wide midp.Image The picture, stretched across but not yet down.
---@field private wideGraphics midp.Graphics
local View = midp.Object:extend()

---@param target midp.Graphics
---@param width integer
---@param height integer
function View:init(target, width, height)
  local zoom = math.max(1, math.min(width // MIN_WIDTH, height // MIN_HEIGHT))
  self.zoom = zoom
  self.width = math.min(width // zoom, MAX_WIDTH)
  self.height = math.min(height // zoom, MAX_HEIGHT)

  target:fillRect(0, 0, width, height) -- A new Graphics draws in black.
  target:translate((width - self.width * zoom) // 2, (height - self.height * zoom) // 2)
  target:setClip(0, 0, self.width * zoom, self.height * zoom)
  self.target, self.graphics = target, target
  if zoom > 1 then
    self.picture = midp.Image.createImage(self.width, self.height)
    self.graphics = self.picture:getGraphics()
    self.wide = midp.Image.createImage(self.width * zoom, self.height)
    self.wideGraphics = self.wide:getGraphics()
  end
end

---Brings the frame to the canvas. MIDP cannot scale an image, so this repeats columns and then rows.
function View:present()
  local zoom = self.zoom
  if zoom == 1 then
    return
  end
  for x = 0, self.width * zoom - 1 do
    self.wideGraphics:drawRegion(self.picture, x // zoom, 0, 1, self.height, NO_TRANSFORM, x, 0, TOP_LEFT)
  end
  for y = 0, self.height * zoom - 1 do
    self.target:drawRegion(self.wide, 0, y // zoom, self.width * zoom, 1, NO_TRANSFORM, 0, y, TOP_LEFT)
  end
end

return View
