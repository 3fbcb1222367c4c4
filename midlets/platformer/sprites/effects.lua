local candybar = require "candybar"
local midp = require "midp"
local images = require("assets").images

local MOST, FRAMES = 24, 4

---By the name of their sheets. `pace` is the ticks for each frame.
local KINDS = {
  dust = { ticks = 16, pace = 4, gravity = 0 },
  glint = { ticks = 12, pace = 3, gravity = 0 },
  coin = { ticks = 28, pace = 2, gravity = 0.25 },
  shard = { ticks = 60, pace = 4, gravity = 0.25 },
}

---@class platformer.Effect: midp.Sprite
---@field kind { ticks: integer, pace: integer, gravity: number }
---@field age integer
---@field x number
---@field y number
---@field vx number
---@field vy number

---The short-lived sprites that touch nothing. They come from one fixed pool, and an effect that finds it
---empty is skipped.
---@class platformer.Effects: midp.Object
---@field private pool candybar.Pool
---@field private sprites midp.Sprite[]
local Effects = midp.Object:extend()

function Effects:init()
  self.sprites = {}
  self.pool = candybar.Pool.new {
    size = MOST,
    create = function()
      local sprite = midp.Sprite.new(images.dust)
      sprite:setVisible(false)
      table.insert(self.sprites, sprite)
      return sprite
    end,
    destroy = function(sprite) sprite:setVisible(false) end,
  }
end

---Ends them all, and puts their sprites in front of a new level.
---@param layers midp.LayerManager
function Effects:moveTo(layers)
  self.pool:giveBackAll()
  for _, sprite in ipairs(self.sprites) do
    layers:insert(sprite, 0)
  end
end

---@param name "dust"|"glint"|"coin"|"shard"
---@param x number Of its centre.
---@param y number
---@param vx number
---@param vy number
function Effects:add(name, x, y, vx, vy)
  ---@type platformer.Effect?
  local effect = self.pool:take()
  if effect then
    local image = images[name]
    effect:setImage(image, image:getWidth() // FRAMES, image:getHeight())
    effect:defineReferencePixel(effect:getWidth() // 2, effect:getHeight() // 2)
    effect.kind, effect.age, effect.x, effect.y, effect.vx, effect.vy = KINDS[name], 0, x, y, vx, vy
    effect:setVisible(true)
  end
end

function Effects:update()
  for effect in self.pool:each() do
    effect:setFrame(effect.age // effect.kind.pace % FRAMES)
    effect:setRefPixelPosition(effect.x, effect.y)
    effect.age, effect.vy = effect.age + 1, effect.vy + effect.kind.gravity
    effect.x, effect.y = effect.x + effect.vx, effect.y + effect.vy
    if effect.age > effect.kind.ticks then
      self.pool:giveBack(effect)
    end
  end
end

return Effects
