-- Lua twins of the Java drawing scenes. They take the same properties, and print the same lines and checksums.

local midp = require "midp"

local W, H = 240, 320
local seed, checksum = 1, 0

local function random(bound)
  seed = (seed * 1664525 + 1013904223) & 0xFFFFFFFF
  return (seed >> 16) % bound
end

local function fold(value)
  checksum = (checksum * 31 + value) & 0x7FFFFFFF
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

-- Returns the layers, and a function that moves them to a frame and returns the value that `tiles` folds.
local function newMaps()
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
  return layers, function(frame)
    local x, y = frame * 3 % (1024 - W), frame * 2 % (1024 - H)
    back:setPosition(x // 2 - x, y // 2 - y)
    front:setPosition(-x, -y)
    front:setAnimatedTile(animated, 1 + frame // 4 % 8)
    return back:getCell(x // 16, y // 16) + front:getAnimatedTile(animated)
  end
end

local scenes = {}

function scenes.empty()
  return function(g, frame)
    clear(g)
    fold(frame)
  end
end

function scenes.tiles()
  local layers, scroll = newMaps()
  return function(g, frame)
    fold(scroll(frame))
    layers:paint(g, 0, 0)
  end
end

function scenes.sprites()
  local sheet, movers, sprites = midp.Image.createImage("/sprite.png"), newMovers(500), {}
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
      fold(sprite:getX() + sprite:getY() + sprite:getFrame())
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
      fold(x + y)
    end
  end
end

local function paintStatus(g, score, frame)
  g:setColor(0x000000)
  g:fillRect(0, 0, W, 20)
  g:setColor(0xe04040)
  g:fillRect(100, 6, 1 + score % 50, 8)
  g:setColor(0xffffff)
  g:setFont(midp.Font.getFont(midp.Font.FACE_SYSTEM, midp.Font.STYLE_PLAIN, midp.Font.SIZE_SMALL))
  g:drawString("SCORE " .. score, 2, 2, 0)
  g:drawString("TIME " .. frame // 30, 160, 2, 0)
end

function scenes.game()
  local layers, scroll = newMaps()
  local sheet, movers, sprites, score = midp.Image.createImage("/sprite.png"), newMovers(60), {}, 0
  for i, mover in ipairs(movers) do
    sprites[i] = midp.Sprite.new(sheet, 32, 32)
    sprites[i]:setTransform(mover.dx < 0 and midp.Sprite.TRANS_MIRROR or midp.Sprite.TRANS_NONE)
    layers:insert(sprites[i], 0)
  end
  return function(g, frame)
    scroll(frame)
    for i, sprite in ipairs(sprites) do
      local x, y = step(movers[i])
      sprite:setPosition(x - 16, y - 16)
      sprite:setFrame((i - 1 + frame // 4) % 4)
    end
    for shot = 1, 10 do
      for enemy = 11, #sprites do
        if sprites[shot]:collidesWith(sprites[enemy], false) then score = score + 1 end
      end
    end
    layers:paint(g, 0, 0)
    paintStatus(g, score, frame)
    fold(score)
  end
end

local App = midp.MIDlet:extend()

function App:startApp()
  local name = self:getAppProperty("Bench-Scene")
  local frames, mark = tonumber(self:getAppProperty("Bench-Frames")), tonumber(self:getAppProperty("Bench-Mark"))
  local canvas = midp.GameCanvas.new(true)
  canvas:setFullScreenMode(true)
  local g, draw = canvas:getGraphics(), scenes[name]()
  midp.Display.getDisplay(self):setCurrent(canvas)
  midp.Thread.new(function()
    local start = midp.System.currentTimeMillis()
    for done = 1, frames do
      draw(g, done - 1)
      canvas:flushGraphics()
      if mark and (done == 1 or done % mark == 0) then print("mark " .. done) end
    end
    print(("%s %d %d %d"):format(name, frames, midp.System.currentTimeMillis() - start, checksum))
    self:notifyDestroyed()
  end):start()
end

return App
