local midp = require "midp"
local images = require "images"

---A sprite that is placed by its centre, to a fraction of a pixel. It is invisible while not in use.
---@class shooter.Actor: midp.Sprite
---@field x number
---@field y number
---@field age integer Frames since it appeared.
---@field pool? shooter.Pool Where it goes back to.
---@field update fun(self: shooter.Actor, world: shooter.World) Each subclass has its own.
local Actor = midp.Sprite:extend()

---@param sheet string The name of an image.
---@param columns integer
---@param rows integer
function Actor:init(sheet, columns, rows)
  local image = images.get(sheet)
  midp.Sprite.init(self, image, image:getWidth() // columns, image:getHeight() // rows)
  self:defineReferencePixel(self:getWidth() // 2, self:getHeight() // 2)
  self:setVisible(false)
  self.x, self.y, self.age = 0, 0, 0
end

---@param x number
---@param y number
function Actor:appear(x, y)
  self.age = 0
  self:moveTo(x, y)
  self:setVisible(true)
end

---Frees the actor for reuse.
function Actor:vanish()
  self:setVisible(false)
  if self.pool then
    self.pool:giveBack(self)
  end
end

---@param x number
---@param y number
function Actor:moveTo(x, y)
  self.x, self.y = x, y
  self:setRefPixelPosition(x, y)
end

---Angles are in radians: 0 is down the screen, and a quarter turn is to the right.
---@param angle number
---@param distance number
function Actor:advance(angle, distance)
  self:moveTo(self.x + math.sin(angle) * distance, self.y + math.cos(angle) * distance)
end

---@param other shooter.Actor
---@return number
function Actor:angleTo(other)
  return math.atan(other.x - self.x, other.y - self.y)
end

---@param point { x: number, y: number }
---@param distance number
---@return boolean
function Actor:isWithin(point, distance)
  local dx, dy = point.x - self.x, point.y - self.y
  return dx * dx + dy * dy < distance * distance
end

return Actor
