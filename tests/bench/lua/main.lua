-- Lua twins of the drawing scenes. Runs the scene that the property Scene names, for ever.

local midp = require "midp"

local W, H = 240, 320
local seed = 1

local function random(bound)
  seed = (seed * 1664525 + 1013904223) & 0xFFFFFFFF
  return (seed >> 16) % bound
end

local function newMovers(count)
  local movers = {}
  for i = 1, count do
    movers[i] = { x = random(W), y = random(H), dx = random(7) - 3, dy = random(7) - 3 }
  end
  return movers
end

local function step(mover)
  local x, y = (mover.x + mover.dx) % W, (mover.y + mover.dy) % H
  mover.x, mover.y = x, y
  return x, y
end

local function clear(g)
  g:setColor(0x203040)
  g:fillRect(0, 0, W, H)
end

local scenes = {}

function scenes.empty()
  return clear
end

function scenes.tiles()
  local back = midp.TiledLayer.new(64, 64, midp.Image.createImage("/ground.png"), 16, 16)
  local front = midp.TiledLayer.new(64, 64, midp.Image.createImage("/deco.png"), 16, 16)
  local animated = front:createAnimatedTile(1)
  for cell = 0, 64 * 64 - 1 do
    back:setCell(cell % 64, cell // 64, 1 + random(8))
    local r = random(16)
    front:setCell(cell % 64, cell // 64, r < 8 and 0 or r < 14 and r - 7 or animated)
  end
  local layers = midp.LayerManager.new()
  layers:append(front)
  layers:append(back)
  return function(g, frame)
    local x, y = frame * 3 % (1024 - W), frame * 2 % (1024 - H)
    back:setPosition(x // 2 - x, y // 2 - y)
    front:setPosition(-x, -y)
    front:setAnimatedTile(animated, 1 + frame // 4 % 8)
    layers:paint(g, 0, 0)
  end
end

function scenes.sprites()
  local sheet, movers, sprites, checksum = midp.Image.createImage("/sprite.png"), newMovers(500), {}, 0
  for i = 1, #movers do
    sprites[i] = midp.Sprite.new(sheet, 32, 32)
    sprites[i]:setTransform((i - 1) % 8)
  end
  return function(g, frame)
    clear(g)
    for i = 1, #sprites do
      local x, y = step(movers[i])
      sprites[i]:setPosition(x - 16, y - 16)
      sprites[i]:setFrame(((i - 1) // 8 + frame) % 4)
    end
    for i = 1, #sprites do
      local sprite = sprites[i]
      sprite:paint(g)
      checksum = (checksum * 31 + sprite:getX() + sprite:getY() + sprite:getFrame()) & 0x7FFFFFFF
    end
  end
end

function scenes.alpha()
  local glow, movers = midp.Image.createImage("/glow.png"), newMovers(200)
  return function(g)
    clear(g)
    for i = 1, #movers do
      local x, y = step(movers[i])
      g:drawImage(glow, x - 32, y - 32, 0)
    end
  end
end

local App = midp.MIDlet:extend()

function App:startApp()
  local canvas = midp.GameCanvas.new(true)
  local g, draw = canvas:getGraphics(), scenes[self:getAppProperty("Scene")]()
  midp.Display.getDisplay(self):setCurrent(canvas)
  midp.Thread.new(function()
    for frame = 0, math.maxinteger do
      draw(g, frame)
      canvas:flushGraphics()
    end
  end):start()
end

return App
