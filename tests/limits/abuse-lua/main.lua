-- Does the harm that the property `case` names, and prints how that ended.
local midp = require "midp"
local Image = midp.Image

local MIN, MAX = -0x80000000, 0x7FFFFFFF
local cases = {}

local function forever(action)
  local kept = {}
  while true do kept[#kept + 1] = action() end
end

local function idle() midp.Thread.sleep(1e6) end

function cases.strings() forever(function() return ("x"):rep(1e6) end) end
function cases.images() forever(function() return Image.createImage(1000, 1000) end) end
function cases.hugeImage() Image.createImage(MAX, MAX) end
function cases.hugeLayer() midp.TiledLayer.new(MAX, MAX, Image.createImage(1, 1), 1, 1) end
function cases.threads() forever(function() midp.Thread.new(idle):start() end) end
function cases.timers() forever(function() midp.Timer.new():schedule(midp.TimerTask.new(idle), 1e6) end) end
function cases.recursion() return 1 + cases.recursion() end

-- Nearly all of the heap is taken first, so that floods of small things fill it quickly.
local function inSmallHeap(action)
  local ballast = {}
  for i = 1, 62 do ballast[i] = Image.createImage(1024, 1024) end
  forever(action)
  return ballast
end

function cases.serialCalls(display) inSmallHeap(function() display:callSerially(idle) end) end

function cases.timerTasks()
  local timer = midp.Timer.new()
  inSmallHeap(function() timer:schedule(midp.TimerTask.new(idle), 1e6) end)
end

function cases.players()
  forever(function()
    local player = midp.Manager.createPlayer(midp.Manager.TONE_DEVICE_LOCATOR)
    player:realize()
    player:getControl("ToneControl"):setSequence("\254\1\60\64")
    player:start()
  end)
end

function cases.records()
  local store, record = midp.RecordStore.openRecordStore("full", true), ("x"):rep(1e6)
  forever(function() store:addRecord(record) end)
end

function cases.listener()
  local store = midp.RecordStore.openRecordStore("echo", true)
  store:addRecordListener { recordAdded = function() store:addRecord("x") end }
  store:addRecord("x")
end

function cases.closedStore()
  local store = midp.RecordStore.openRecordStore("closed", true)
  store:closeRecordStore()
  store:addRecord("x")
end

function cases.closedPlayer()
  local player = midp.Manager.createPlayer(midp.Manager.TONE_DEVICE_LOCATOR)
  player:close()
  player:start()
end

-- Every method of every class, on every kind of value that is not its self.
function cases.wrongSelf()
  local Blank, uninitialised = midp.Sprite:extend(), nil
  function Blank:init() uninitialised = self end
  assert(not pcall(Blank.new) and uninitialised)
  local selves = { 7, "text", {}, print, midp.Sprite, midp.Command.new("OK", 4, 1), uninitialised }
  for _, class in pairs(midp) do
    for name, method in pairs(class) do
      if type(method) == "function" and name ~= "sleep" then
        for _, self in ipairs(selves) do pcall(method, self, 1, 1, 1, 1) end
      end
    end
  end
  midp.Sprite.nextFrame(midp.Command.new("OK", 4, 1))
end

function cases.shapes()
  local g, tile = Image.createImage(64, 64):getGraphics(), Image.createImage(8192, 1)
  local layer, sprite = midp.TiledLayer.new(200000, 2, tile, 8192, 1), midp.Sprite.new(tile)
  layer:fillCells(0, 0, 200000, 2, 1)
  local extremes = { MIN, MIN + 1, -1e9, -1, 0, 1, 33, 1e9, MAX - 1, MAX }
  local function any() return extremes[math.random(#extremes)] end
  for _ = 1, 2000 do
    g:translate(-g:getTranslateX(), -g:getTranslateY())
    g:setClip(0, 0, 64, 64)
    g:setStrokeStyle(math.random(0, 1))
    if math.random(4) == 1 then g:translate(any(), any()) end
    if math.random(4) == 1 then g:clipRect(any(), any(), any(), any()) end
    for _, name in ipairs { "drawLine", "drawRect", "fillRect" } do g[name](g, any(), any(), any(), any()) end
    for _, name in ipairs { "drawArc", "fillArc", "drawRoundRect", "fillRoundRect", "fillTriangle" } do
      g[name](g, any(), any(), any(), any(), any(), any())
    end
    g:drawString("wide", any(), any(), 0)
    g:drawImage(tile, any(), any(), 0)
    pcall(g.drawRGB, g, { 1 }, 0, 0, any(), any(), any(), any(), true)
    pcall(g.copyArea, g, any(), any(), any(), any(), any(), any(), 0)
    layer:setPosition(any(), any())
    layer:paint(g)
    sprite:setPosition(any(), any())
    sprite:collidesWith(layer, true)
  end
end

local App = midp.MIDlet:extend()

function App:startApp()
  local _, problem = pcall(cases[self:getAppProperty("case")], midp.Display.getDisplay(self))
  print(problem or "done")
  self:notifyDestroyed()
end

return App
