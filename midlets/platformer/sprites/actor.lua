local midp = require "midp"
local Level = require "play.level"
local images = require("assets").images

local TILE, SOLID = Level.TILE, Level.SOLID
local SWING_SPEED = 0.9 -- In pixels a tick, at the middle of a swing.
local HAIR = 0.01 -- A box that ends on the edge of a cell is not in that cell.

---A sprite with a box that is smaller than its picture. It is placed by the middle of its feet, to a
---fraction of a pixel.
---@class platformer.Actor: midp.Sprite
---@field x number
---@field y number
---@field halfWidth number
---@field height number
---@field facing integer 1 for right, -1 for left.
---@field age integer In ticks.
---@field gone boolean
local Actor = midp.Sprite:extend()

---@param sheet string The name of an image with one row of frames.
---@param frames integer
---@param width number Of the box.
---@param height number
---@param object? candybar.MapObject It stands at the bottom of this.
function Actor:init(sheet, frames, width, height, object)
  local image = images[sheet]
  midp.Sprite.init(self, image, image:getWidth() // frames, image:getHeight())
  self:defineReferencePixel(self:getWidth() // 2, self:getHeight() - 1)
  self.halfWidth, self.height, self.facing, self.age, self.gone = width / 2, height, 1, 0, false
  if object then
    self.x, self.y = object.x + object.width / 2, object.y + object.height
    self:show()
  end
end

---Advances one tick.
---@param _game platformer.Game
function Actor:update(_game) end

---Runs in each tick in which it overlaps the fox.
---@param _game platformer.Game
---@param _fox platformer.Fox
function Actor:meet(_game, _fox) end

---Brings the sprite to where the actor is.
function Actor:show()
  self:setTransform(self.facing < 0 and Actor.TRANS_MIRROR or Actor.TRANS_NONE)
  self:setRefPixelPosition(self.x, self.y)
end

function Actor:vanish()
  self.gone = true
  self:setVisible(false)
end

---@param other platformer.Actor
---@return boolean
function Actor:overlaps(other)
  return math.abs(self.x - other.x) < self.halfWidth + other.halfWidth
    and self.y > other.y - other.height and other.y > self.y - self.height
end

---Where something of a given size is by now, if it swings between two corners of a rectangle.
---@param track candybar.MapObject
---@param width number
---@param height number
---@return number x
---@return number y
function Actor:swing(track, width, height)
  local across, down = track.width - width, track.height - height
  local share = (1 - math.cos(self.age * SWING_SPEED * 2 / math.max(across, down, 1))) / 2
  return track.x + width / 2 + across * share, track.y + height + down * share
end

---The columns and rows that its box covers.
---@return number left
---@return number right
---@return number top
---@return number bottom
function Actor:cells()
  return (self.x - self.halfWidth) // TILE, (self.x + self.halfWidth - HAIR) // TILE,
    (self.y - self.height) // TILE, (self.y - HAIR) // TILE
end

---Moves sideways by less than a tile, as far as the walls allow.
---@param level platformer.Level
---@param dx number
---@return boolean blocked
function Actor:slide(level, dx)
  self.x = self.x + dx
  local left, right, top, bottom = self:cells()
  local column = dx < 0 and left or right
  for row = top, bottom do
    if SOLID[level:tileAt(column, row)] then
      self.x = dx < 0 and (column + 1) * TILE + self.halfWidth or column * TILE - self.halfWidth
      return true
    end
  end
  return false
end

---Moves down by less than a tile, as far as the floor.
---@param level platformer.Level
---@param dy number
---@return boolean landed
function Actor:drop(level, dy)
  local left, right, _, above = self:cells()
  self.y = self.y + dy
  local row = (self.y - HAIR) // TILE
  if row > above and (level:isFloor(left, row) or level:isFloor(right, row)) then
    self.y = row * TILE
    return true
  end
  return false
end

return Actor
