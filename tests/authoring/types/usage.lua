-- The language server must report exactly the lines that end in "wrong:" and a diagnostic's name.
local midp = require "midp"
local candybar = require "candybar"

local image = midp.Image.createImage("/ship.png")
local sprite = midp.Sprite.new(image, 16, 16)
sprite:move(0.5, 2)
sprite:collidesWith(image, 0, 0, true)
sprite:mvoe(1, 2) -- wrong: undefined-field
sprite:move(1) -- wrong: missing-parameter
sprite:setVisible(1) -- wrong: param-type-mismatch
sprite:setTransform(midp.Sprite.TRANS_FLIP) -- wrong: undefined-field
midp.Sprite.new("/ship.png") -- wrong: param-type-mismatch
midp.Sprit.new(image) -- wrong: undefined-field

-- A subclass that is declared gets every check.
---@class usage.Ship: midp.Sprite
---@field new fun(lives: integer): usage.Ship
local Ship = midp.Sprite:extend()

function Ship:init(lives)
  midp.Sprite.init(self, image)
  midp.Sprite.init(self, "/ship.png") -- wrong: param-type-mismatch
  self.lives = lives
end

function Ship:fire()
  self:move(0, self.lives)
  self:move(0, self.livse) -- wrong: undefined-field
end

local ship = Ship.new(3)
ship:fire()
ship:fier() -- wrong: undefined-field
Ship.new("three") -- wrong: param-type-mismatch
midp.LayerManager.new():append(ship)
midp.LayerManager.new():append(image) -- wrong: param-type-mismatch

-- One that does not declare `new` may give it any arguments.
---@class usage.Screen: midp.GameCanvas
local Screen = midp.GameCanvas:extend()

function Screen:paint(g)
  g:setColor(0xff0000)
  g:setColor(255, 0, 0)
  g:setColour(0) -- wrong: undefined-field
end

function Screen:run()
  midp.Thread.new(self):start()
end

function Screen:commandAction()
  self:setCommandListener(self)
end

Screen.new("any", "arguments"):run()

-- One that is not declared at all still has its parent's methods checked.
local Rock = midp.Sprite:extend()

function Rock:init(object)
  midp.Sprite.init(self, image)
  self:setPosition(object.x, object.y)
end

function Rock:fall()
  self.speed = 2
  self:move(0, self.speed)
  midp.LayerManager.new():append(self)
  self:move(0, "down") -- wrong: param-type-mismatch
end

Rock.new({ x = 1, y = 2 }):fall()

local App = midp.MIDlet:extend()

function App:startApp()
  midp.Display.getDisplay(self):setCurrent(Screen.new())
  midp.Thread.new(self):start()
end

midp.Timer.new():schedule(midp.TimerTask.new(function() end), 100)
midp.Thread.new(5) -- wrong: param-type-mismatch
print(midp.MIDletStateChangeException.new("busy"))

for _, object in ipairs(candybar.Map.load("/level.tmx"):getObjects()) do
  sprite:setPosition(object.x, object.properties.height)
  sprite:setPosition(object.left, 0) -- wrong: undefined-field
end
candybar.Map.loadGrid("/level.csv", { tileset = "/tiles.png" }) -- wrong: missing-fields

local m3g = require "m3g"
local world = m3g.World.new()
world:addChild(m3g.Light.new())
world:getChild(0):translate(world:getTranslation())
world:addChild(m3g.Fog.new()) -- wrong: param-type-mismatch

-- A test script has more globals, and its assert is still Lua's own too.
it("pauses", function()
  local phone = launch { seed = 3 }
  phone:puase() -- wrong: undefined-field
  assert.are.equal("paused", phone:state())
  assert.is_not_nil(phone)
  sprite:move(assert(candybar.readResource("/x")), 0) -- wrong: param-type-mismatch
end)
